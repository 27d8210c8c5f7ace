class Board:
    def __init__(self, n):
        self.n = n
        self.cols = set()
        self.down = set()
        self.up = set()

    def put(self, r, c):
        self.cols.add(c)
        self.down.add(r - c)
        self.up.add(r + c)

    def take(self, r, c):
        self.cols.discard(c)
        self.down.discard(r - c)

    def search(self, r):
        if r == self.n:
            return 1
        ways = 0
        for c in range(self.n):
            if c in self.cols or r - c in self.down or r + c in self.up:
                continue
            self.put(r, c)
            ways = self.search(r + 1)
            self.take(r, c)
        return ways


def solve(n):
    return Board(n).search(0)
