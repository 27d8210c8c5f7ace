import grader


class Row:
    def __init__(self, n):
        self.cells = [0] * (2 * n)

    def spots(self, k):
        c = self.cells
        return [p for p in range(len(c) - k - 1) if not c[p] and not c[p + k + 1]]

    def put(self, k, p):
        self.cells[p] = self.cells[p + k + 1] = k
        grader.place(k, p)

    def lift(self, k, p):
        self.cells[p] = self.cells[p + k + 1] = 0
        grader.remove(k, p)

    def fill(self, left):
        if not left:
            return True
        # the number with the fewest places goes first
        k = min(left, key=lambda x: len(self.spots(x)))
        for p in self.spots(k):
            self.put(k, p)
            if self.fill(left - {k}):
                return True
            self.lift(k, p)
        return False


def solve(numbers):
    row = Row(len(numbers))
    return row.cells if row.fill(set(numbers)) else None
