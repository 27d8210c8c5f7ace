import sys

k = int(sys.stdin.readline())
signs = sys.stdin.readline().split()
used = set()
answers = []


def go(idx, nums):
    if idx == k:
        answers.append("".join(map(str, nums)))
        return
    last = nums[-1]
    candidates = range(last + 1, 10) if signs[idx] == "<" else range(last)
    for d in candidates:
        if d not in used:
            used.add(d)
            go(idx + 1, nums + [d])
            used.remove(d)


for first in range(10):
    go(0, [first])

answers.sort()
print(answers[-1])
print(answers[0])
