import sys

STEP = {0: (-1, 0), 1: (0, 1), 2: (1, 0), 3: (0, -1)}


class Robot:
    def __init__(self, area, r, c, d):
        self.area = area
        self.r, self.c, self.d = r, c, d
        self.done = 0

    def look(self, d):
        dr, dc = STEP[d]
        return self.area[self.r + dr][self.c + dc]

    def move(self, d):
        self.r += STEP[d][0]
        self.c += STEP[d][1]

    def run(self):
        while True:
            if self.area[self.r][self.c] == 0:
                self.area[self.r][self.c] = 1
                self.done += 1
            if any(self.look(k) == 0 for k in STEP):
                self.d = (self.d - 1) % 4
                if self.look(self.d) == 0:
                    self.move(self.d)
            else:
                behind = (self.d + 2) % 4
                if self.look(behind) == 1:
                    return self.done
                self.move(behind)


lines = [list(map(int, line.split())) for line in sys.stdin if line.strip()]
print(Robot(lines[2:], *lines[1]).run())
