class Position:
    def __init__(self, n, queens):
        self.n, self.queens = n, queens

    def successors(self):
        row = len(self.queens)
        for c in range(self.n):
            if all(q != c and abs(q - c) != row - r for r, q in enumerate(self.queens)):
                yield Position(self.n, [*self.queens, c])

    @property
    def ways(self):
        if len(self.queens) == self.n:
            return 1
        return sum(p.ways for p in self.successors())

def solve(n):
    return Position(n, []).ways
