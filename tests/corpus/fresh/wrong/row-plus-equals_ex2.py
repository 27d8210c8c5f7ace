def solve(n):
    board = {}

    def free(row, col):
        return all(board[r] != col and abs(board[r] - col) != row - r for r in range(row))

    def go(row):
        if row == n:
            return True
        for col in range(n):
            if free(row, col):
                board[row] = col
                row += 1
                if go(row):
                    return True
        return False

    return [board[r] for r in range(n)] if go(0) else None
