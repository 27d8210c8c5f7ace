import sys

input = sys.stdin.readline
VOWELS = {"a", "e", "i", "o", "u"}


def back(start):
    if len(picked) == l:
        v = len([x for x in picked if x in VOWELS])
        if v > 0 and l - v > 1:
            print("".join(picked))
        return
    for i in range(start, c):
        picked.append(letters[i])
        back(start + 1)
        picked.pop()


l, c = map(int, input().split())
letters = sorted(input().split())
picked = []
back(0)
