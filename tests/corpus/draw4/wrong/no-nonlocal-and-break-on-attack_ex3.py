def solve(n):
    queens = {}   # row -> column
    moves = 0

    def blocked(row, col):
        for r, c in queens.items():
            if c == col or abs(r - row) == abs(c - col):
                return True
        return False

    def step(row):
        if row >= n:
            return True
        for col in range(n):
            if blocked(row, col):
                break
            queens[row] = col
            moves += 1
            if step(row + 1):
                return True
            del queens[row]
        return False

    step(0)
    return moves
