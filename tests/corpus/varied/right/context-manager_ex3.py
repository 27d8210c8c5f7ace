from contextlib import contextmanager

class Board:
    def __init__(self, n):
        self.n, self.queens, self.moves = n, [], 0

    def open_squares(self):
        row = len(self.queens)
        for col in range(self.n):
            if not any(c == col or abs(c - col) == row - r for r, c in self.queens):
                yield (row, col)

    @contextmanager
    def holding(self, square):
        self.queens.append(square)
        self.moves += 1
        yield
        self.queens.pop()

    def complete(self):
        if len(self.queens) == self.n:
            return True
        for square in self.open_squares():
            with self.holding(square):
                if self.complete():
                    return True
        return False

def solve(n):
    board = Board(n)
    board.complete()
    return board.moves
