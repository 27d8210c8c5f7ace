import sys

size = sys.stdin.readline().strip()


def count(queens):
    if len(queens) == size:
        return 1
    total = 0
    for x in range(size):
        y = len(queens)
        if all(x != q and abs(x - q) != y - i for i, q in enumerate(queens)):
            total += count(queens + [x])
    return total


print(count([]))
