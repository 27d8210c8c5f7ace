from dataclasses import dataclass

@dataclass(frozen=True)
class Square:
    row: int
    col: int

    def attacks(self, other):
        return self.col == other.col or abs(self.row - other.row) == abs(self.col - other.col)

def solve(n):
    ranks = [[Square(r, c) for c in range(n)] for r in range(n)]
    queens, log = [], []
    def fill():
        if len(queens) == n:
            return True
        for square in ranks[len(queens)]:
            if not any(square.attacks(q) for q in queens):
                queens.append(square)
                log.append(square)
                if fill():
                    return True
                queens.pop()
        return False
    fill()
    return len(log)
