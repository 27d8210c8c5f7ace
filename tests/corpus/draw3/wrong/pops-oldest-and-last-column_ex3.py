class NQueens:
    def __init__(self, size):
        self.size = size
        self.queens = []
        self.moves = 0

    def is_safe(self, row, col):
        for r, c in self.queens:
            if c == col or r + c == row + col or r - c == row - col:
                return False
        return True

    def run(self, row=0):
        if row == self.size:
            return True
        for col in range(0, self.size - 1):
            if self.is_safe(row, col):
                self.queens.append((row, col))
                self.moves += 1
                if self.run(row + 1):
                    return True
                self.queens.pop(0)
        return False


def solve(n):
    game = NQueens(n)
    game.run()
    return game.moves
