class Solution:
    def totalNQueens(self, n: int) -> int:
        board = [["."] * n] * n

        def attacked(r, c):
            for dc in (-1, 0, 1):
                y, x = r - 1, c + dc
                while y >= 0 and 0 <= x < n:
                    if board[y][x] == "Q":
                        return True
                    y -= 1
                    x += dc
            return False

        def backtrack(r):
            if r == n:
                return 1
            ways = 0
            for c in range(n):
                if attacked(r, c):
                    continue
                board[r][c] = "Q"
                ways += backtrack(r + 1)
                board[r][c] = "."
            return ways

        return backtrack(0)
