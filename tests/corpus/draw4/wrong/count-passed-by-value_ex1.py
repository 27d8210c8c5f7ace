def is_safe(queens, row, col):
    for r in range(row):
        if queens[r] == col or abs(queens[r] - col) == row - r:
            return False
    return True


def backtrack(queens, row, n, count):
    if row == n:
        count += 1
        return count
    for col in range(n):
        if is_safe(queens, row, col):
            queens[row] = col
            backtrack(queens, row + 1, n, count)
    return count


def solve(n):
    return backtrack([-1] * n, 0, n, 0)
