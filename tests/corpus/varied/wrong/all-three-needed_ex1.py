class Solution:
    def totalNQueens(self, n):
        self.files, self.rising, self.falling = set(), set(), set()
        return self.count(0, n)

    def count(self, r, n):
        if r == n:
            return 1
        ways = 0
        for c in range(n):
            if c in self.files and r + c in self.rising and r - c in self.falling:
                continue
            self.files.add(c)
            self.rising.add(r + c)
            self.falling.add(r - c)
            ways += self.count(r + 1, n)
            self.files.discard(c)
            self.rising.discard(r + c)
            self.falling.discard(r - c)
        return ways
