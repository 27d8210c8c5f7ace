def safe(board, row, col, n):
    for i in range(row):
        if board[i][col] == 1:
            return False
    for i, j in zip(range(row, -1, -1), range(col, -1, -1)):
        if board[i][j] == 1:
            return False
    for i, j in zip(range(row, -1, -1), range(col, n)):
        if board[i][j] == 1:
            return False
    return True

def go(board, row, n):
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if safe(board, row, col, n):
            board[row][col] = 1
            total += go(board, row + 1, n)
    return total

def solve(n):
    return go([[0] * n for _ in range(n)], 0, n)
