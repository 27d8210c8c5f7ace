def solve(n):
    board = [0] * (2 * n)

    def go(row):
        if row >= n:
            return 1
        total = 0
        for col in range(n):
            if all(board[r] != col and abs(board[r] - col) != row - r for r in range(row)):
                board[row] = col
                row += 1
                total += go(row)
        return total

    return go(0)
