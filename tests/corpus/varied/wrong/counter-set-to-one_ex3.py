class Search:
    def __init__(self, n):
        self.n = n
        self.cols = []
        self.placed = 0

    def run(self):
        row = len(self.cols)
        if row == self.n:
            return True
        for c in range(self.n):
            if all(c != k and abs(c - k) != row - i for i, k in enumerate(self.cols)):
                self.cols.append(c)
                self.placed = +1
                if self.run():
                    return True
                self.cols.pop()
        return False


def solve(n):
    search = Search(n)
    search.run()
    return search.placed
