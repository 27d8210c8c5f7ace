class Board:
    def __init__(self, n):
        self.n = n
        self.queens = []

    def search(self):
        row = len(self.queens)
        if row == self.n:
            return True
        for col in range(self.n):
            if all(c != col and abs(c - col) != row - r for r, c in enumerate(self.queens)):
                self.queens.append(col)
                if self.search():
                    return True
                self.queens = self.queens[1:]
        return False

def solve(n):
    board = Board(n)
    return board.queens if board.search() else None
