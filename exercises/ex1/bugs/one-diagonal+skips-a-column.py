def is_safe(board, row, col):
    for above in range(row):
        if board[above] == col or board[above] - col == row - above:
            return False
    return True


def count(board, row, n):
    if row == n:
        return 1
    total = 0
    for col in range(n - 1):
        if not is_safe(board, row, col):
            continue
        board[row] = col
        total += count(board, row + 1, n)
    return total


def solve(n):
    return count([0] * n, 0, n)
