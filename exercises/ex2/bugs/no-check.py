def solve(n):
    board = []

    def fill(row):
        if row == n:
            return True
        for col in range(n):
            board.append(col)
            if fill(row + 1):
                return True
            board.pop()
        return False

    return board if fill(0) else None
