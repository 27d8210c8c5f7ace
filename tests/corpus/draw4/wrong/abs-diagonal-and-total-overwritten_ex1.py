class Solution:
    def totalNQueens(self, n: int) -> int:
        self.cols = set()
        self.down = set()
        self.up = set()
        return self.search(0, n)

    def search(self, r, n):
        if r == n:
            return 1
        total = 0
        for c in range(n):
            a = abs(r - c)
            b = r + c
            if c in self.cols or a in self.down or b in self.up:
                continue
            self.cols.add(c)
            self.down.add(a)
            self.up.add(b)
            total = self.search(r + 1, n)
            self.cols.remove(c)
            self.down.remove(a)
            self.up.remove(b)
        return total
