class Solution:
    def totalNQueens(self, n):
        self.count = 0
        self.dfs([], n)
        return self.count

    def dfs(self, path, n):
        if len(path) == n:
            count = self.count + 1
            return
        for c in range(n):
            if self.valid(path, c):
                self.dfs(path + [c], n)

    def valid(self, path, c):
        row = len(path)
        for r, p in enumerate(path):
            if p == c or abs(p - c) == row - r:
                return False
        return True
