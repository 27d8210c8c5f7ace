class Board:
    def __init__(self, n):
        self.n = n
        self.queens = []
        self.steps = 0

    def can_put(self, x):
        self.steps += 1
        y = len(self.queens)
        for qy, qx in enumerate(self.queens):
            if qx == x or abs(qx - x) == y - qy:
                return False
        return True

    def run(self):
        if len(self.queens) == self.n:
            return True
        for x in range(self.n):
            if self.can_put(x):
                self.queens.append(x)
                if self.run():
                    return True
                self.queens.pop()
        return False


def solve(n):
    board = Board(n)
    board.run()
    return board.steps
