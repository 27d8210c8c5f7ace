from collections import Counter


def solve(n):
    threats = Counter()

    def reach(r, c):
        for k in range(1, n - r):
            yield r + k, c - k
            yield r + k, c
            yield r + k, c + k

    def go(r):
        if r >= n:
            return 1
        ways = 0
        for c in (c for c in range(n) if threats[r, c] == 0):
            threats.update(reach(r, c))
            ways += go(r + 1)
            threats.subtract(reach(r, c))
        return ways

    return go(0)
