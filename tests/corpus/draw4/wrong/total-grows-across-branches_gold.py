from typing import List


class Solution:
    def getMaximumGold(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        self.best = 0
        seen = set()

        def walk(r, c, total):
            self.best = max(self.best, total)
            for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= nr < m and 0 <= nc < n and grid[nr][nc] and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    total += grid[nr][nc]
                    walk(nr, nc, total)
                    seen.remove((nr, nc))

        for r in range(m):
            for c in range(n):
                if grid[r][c]:
                    seen.add((r, c))
                    walk(r, c, grid[r][c])
                    seen.remove((r, c))
        return self.best
