class Board:
    def __init__(self, n, queens=()):
        self.n, self.queens = n, queens

    def __len__(self):
        return len(self.queens)

    def __contains__(self, col):
        return any(abs(col - q) in (0, len(self) - r) for r, q in enumerate(self.queens))

    def __add__(self, col):
        return Board(self.n, self.queens + (col,))

    def __iter__(self):
        if len(self) == self.n:
            yield self.queens
            return
        for col in range(self.n):
            if col not in self:
                yield from self + col


def solve(n):
    return sum(1 for _ in Board(n))
