def safe(board, row, col):
    for prev in range(row):
        same_column = board[prev] == col
        same_diagonal = abs(board[prev] - col) == row - prev
        if same_column and same_diagonal:
            return False
    return True


def search(board, row, stats):
    if row == len(board):
        return True
    for col in range(len(board)):
        if safe(board, row, col):
            board[row] = col
            stats["placed"] += 1
            if search(board, row + 1, stats):
                return True
    return False


def solve(n):
    stats = {"placed": 0}
    search([None] * n, 0, stats)
    return stats["placed"]
