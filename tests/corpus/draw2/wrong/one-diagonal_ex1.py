def is_safe(queens, row, col):
    for r, c in enumerate(queens):
        if c == col:
            return False
        if row - r == col - c:
            return False
    return True


def count(queens, n):
    row = len(queens)
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if is_safe(queens, row, col):
            total += count(queens + [col], n)
    return total


def solve(n):
    return count([], n)
