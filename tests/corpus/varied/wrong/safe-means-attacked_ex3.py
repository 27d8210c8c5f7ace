def is_safe(board, row, col):
    for r in range(row):
        if board[r] == col or abs(board[r] - col) == row - r:
            return True
    return False


def solve(n):
    board = [-1] * n
    steps = 0

    def fill(row):
        nonlocal steps
        if row == n:
            return True
        for col in range(n):
            if is_safe(board, row, col):
                board[row] = col
                steps += 1
                if fill(row + 1):
                    return True
        return False

    fill(0)
    return steps
