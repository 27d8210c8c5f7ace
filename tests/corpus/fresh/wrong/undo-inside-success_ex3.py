class Game:
    def __init__(self, n):
        self.n = n
        self.v = [False] * n
        self.p = [False] * (2 * n)
        self.m = [False] * (2 * n)
        self.count = 0

    def play(self, y):
        if y == self.n:
            return True
        for x in range(self.n):
            if self.v[x] or self.p[y + x] or self.m[y - x + self.n]:
                continue
            self.v[x] = self.p[y + x] = self.m[y - x + self.n] = True
            self.count += 1
            if self.play(y + 1):
                self.v[x] = self.p[y + x] = self.m[y - x + self.n] = False
                return True
        return False


def solve(n):
    game = Game(n)
    game.play(0)
    return game.count
