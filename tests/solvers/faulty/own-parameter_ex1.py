class Board:
    n = 0

    def __init__(self, n):
        n = n

    def count(self, queens):
        if len(queens) == self.n:
            return 1
        total = 0
        for col in range(self.n):
            if all(abs(col - c) not in (0, len(queens) - r) for r, c in enumerate(queens)):
                total += self.count(queens + [col])
        return total


def solve(n):
    return Board(n).count([])
