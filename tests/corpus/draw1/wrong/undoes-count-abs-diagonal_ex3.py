class Solution:
    def solve(self, n):
        self.moves = 0
        self.used_col = [0] * n
        self.used_sum = [0] * (2 * n)
        self.used_diff = [0] * (2 * n)
        self.helper(0, n)
        return self.moves

    def helper(self, row, n):
        if row >= n:
            return True
        for col in range(n):
            s = row + col
            d = abs(row - col)
            if self.used_col[col] + self.used_sum[s] + self.used_diff[d] == 0:
                self.used_col[col] = self.used_sum[s] = self.used_diff[d] = 1
                self.moves += 1
                if self.helper(row + 1, n):
                    return True
                self.used_col[col] = self.used_sum[s] = self.used_diff[d] = 0
                self.moves -= 1
        return False
