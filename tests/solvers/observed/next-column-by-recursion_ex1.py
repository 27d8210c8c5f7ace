def count(n, at, col):
    if len(at) == n:
        return 1
    if col == n:
        return 0
    ways = 0
    if all(abs(c - col) not in (0, len(at) - r) for r, c in enumerate(at)):
        ways = count(n, at + [col], 0)
    return ways + count(n, at, col + 1)
def solve(n):
    return count(n, [], 0)
