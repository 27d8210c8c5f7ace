DIRS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Walker:
    def __init__(self, rows):
        self.rows = rows
        self.trail = [rows[0][0]]
        self.best = 1

    def inside(self, i, j):
        return 0 <= i < len(self.rows) and 0 <= j < len(self.rows[0])

    def walk(self, i, j, depth):
        self.best = max(self.best, depth)
        for di, dj in DIRS:
            a, b = i + di, j + dj
            if self.inside(a, b) and self.rows[a][b] not in self.trail:
                self.trail.append(self.rows[a][b])
                depth += 1
                self.walk(a, b, depth)
                self.trail.pop()


r, c = map(int, input().split())
walker = Walker([input() for _ in range(r)])
walker.walk(0, 0, 1)
print(walker.best)
