def solve(n):
    solutions = []
    board = [-1] * n

    def place(row):
        if solutions:
            return
        if row == n:
            solutions.append(board)
            return
        for col in range(n):
            if solutions:
                break
            if all(board[r] != col and abs(board[r] - col) != row - r for r in range(row)):
                board[row] = col
                place(row + 1)
                board[row] = -1

    place(0)
    return solutions[0] if solutions else None
