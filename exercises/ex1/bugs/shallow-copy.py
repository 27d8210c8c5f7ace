def count(free, row):
    n = len(free)
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if free[row][col]:
            below = free.copy()
            for r in range(row + 1, n):
                for c in range(n):
                    if abs(c - col) in (0, r - row):
                        below[r][c] = False
            total += count(below, row + 1)
    return total


def solve(n):
    return count([[True] * n for _ in range(n)], 0)
