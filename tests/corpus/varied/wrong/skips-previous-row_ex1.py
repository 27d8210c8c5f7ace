class Solution:
    def totalNQueens(self, n: int) -> int:
        def legal(cols, row, col):
            for r in range(row - 1):
                if cols[r] == col or abs(cols[r] - col) == row - r:
                    return False
            return True

        def dfs(cols, row):
            if row == n:
                return 1
            return sum(dfs(cols + [c], row + 1) for c in range(n) if legal(cols, row, c))

        return dfs([], 0)
