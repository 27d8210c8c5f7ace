def solve(n):
    board = [-1] * n

    def safe(row, col):
        return all(board[r] != col and abs(board[r] - col) != row - r for r in range(row))

    def go(row):
        if row == n:
            return 1
        found = 0
        for col in range(n):
            if safe(row, col):
                board[row] = col
                found += go(col + 1)
        return found

    return go(0)
