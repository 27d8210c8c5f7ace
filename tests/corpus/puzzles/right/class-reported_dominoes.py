import grader


class Floor:
    def __init__(self):
        self.h, self.w = map(int, input().split())
        self.open = [ch == "." for _ in range(self.h) for ch in input().strip()]
        self.ways = 0

    def partners(self, cell):
        if cell >= self.w and self.open[cell - self.w]:
            yield cell - self.w
        if cell % self.w and self.open[cell - 1]:
            yield cell - 1

    def cover(self, cell):
        if cell < 0:
            self.ways += 1
        elif not self.open[cell]:
            self.cover(cell - 1)
        else:
            for other in self.partners(cell):
                self.open[cell] = self.open[other] = False
                grader.place(other, cell)
                self.cover(cell - 1)
                grader.remove(other, cell)
                self.open[cell] = self.open[other] = True


floor = Floor()
floor.cover(floor.h * floor.w - 1)
print(floor.ways)
