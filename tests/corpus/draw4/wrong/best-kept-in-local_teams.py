class Match:
    def __init__(self, n, stats):
        self.n = n
        self.stats = stats
        self.best = float("inf")

    def power(self, members):
        return sum(self.stats[i][j] for i in members for j in members)

    def split(self, nxt, mine):
        if len(mine) * 2 == self.n:
            yours = set(range(self.n)) - mine
            gap = abs(self.power(mine) - self.power(yours))
            if gap < self.best:
                best = gap
            return
        if nxt == self.n:
            return
        self.split(nxt + 1, mine | {nxt})
        self.split(nxt + 1, mine)


if __name__ == "__main__":
    n = int(input())
    stats = [[*map(int, input().split())] for _ in range(n)]
    match = Match(n, stats)
    match.split(0, set())
    print(match.best)
