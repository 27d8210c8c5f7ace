def fill(queens, n):
    row = len(queens)
    if row == n:
        return queens
    for col in range(n):
        if not any(c == col | abs(c - col) == row - r for r, c in enumerate(queens)):
            found = fill(queens + [col], n)
            if found:
                return found


def solve(n):
    return fill([], n)
