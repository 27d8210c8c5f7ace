def is_safe(board, row, col):
    for above in range(row):
        if board[above] == col or abs(board[above] - col) == row - above:
            return False
    return True


def count(board, row, n):
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if not is_safe(board, row, col):
            continue
        board[row] = col
        if row + 1 == n:
            total += 1
    return total


def solve(n):
    return count([0] * n, 0, n)
