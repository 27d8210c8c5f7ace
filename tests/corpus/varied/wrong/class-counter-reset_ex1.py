class Solution:
    def totalNQueens(self, n):
        self.n = n
        self.queens = []
        self.dfs()
        return self.count

    def dfs(self):
        self.count = 0
        row = len(self.queens)
        if row == self.n:
            self.count += 1
            return
        for col in range(self.n):
            if all(c != col and abs(c - col) != row - r for r, c in enumerate(self.queens)):
                self.queens.append(col)
                self.dfs()
                self.queens.pop()
