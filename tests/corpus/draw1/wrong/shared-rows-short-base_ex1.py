class Board:
    def __init__(self, n):
        self.n = n
        self.grid = [[0] * n] * n
        self.found = 0

    def safe(self, y, x):
        for k in range(1, y + 1):
            if self.grid[y - k][x] == 1:
                return False
            if x - k >= 0 and self.grid[y - k][x - k] == 1:
                return False
            if x + k < self.n and self.grid[y - k][x + k] == 1:
                return False
        return True

    def search(self, y):
        if y == self.n - 1:
            self.found += 1
            return
        for x in range(self.n):
            if self.safe(y, x):
                self.grid[y][x] = 1
                self.search(y + 1)
                self.grid[y][x] = 0


def solve(n):
    b = Board(n)
    b.search(0)
    return b.found
