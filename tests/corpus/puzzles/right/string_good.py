import sys

n, k = map(int, sys.stdin.read().split())


def count(s):
    for half in range(1, len(s) // 2 + 1):
        if s.endswith(s[-half:] * 2):
            return 0
    if len(s) == n:
        return 1
    return sum(count(s + digit) for digit in "123456789"[:k])


print(count(""))
