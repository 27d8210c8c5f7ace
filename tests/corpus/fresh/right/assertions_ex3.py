class Clash(Exception):
    pass


class Game:
    def __init__(self, n):
        self.n, self.rows, self.history = n, [], []

    def drop(self, c):
        for d, q in enumerate(self.rows[::-1], start=1):
            if c in (q - d, q, q + d):
                raise Clash(c)
        self.rows += [c]
        self.history += [c]

    def run(self):
        for c in range(self.n):
            try:
                self.drop(c)
            except Clash:
                continue
            if len(self.rows) == self.n or self.run():
                return True
            del self.rows[-1]
        return False


def solve(n):
    game = Game(n)
    game.run()
    return len(game.history)
