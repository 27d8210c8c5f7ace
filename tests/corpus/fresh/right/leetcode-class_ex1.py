from typing import List


class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        self.out = []
        self.dfs([-1] * n, 0, [])
        return self.out

    def dfs(self, nums, index, path):
        if index == len(nums):
            self.out.append(path)
            return
        for i in range(len(nums)):
            nums[index] = i
            if self.valid(nums, index):
                dots = "." * len(nums)
                self.dfs(nums, index + 1, path + [dots[:i] + "Q" + dots[i + 1:]])

    @staticmethod
    def valid(nums, k):
        return len({*nums[:k + 1]}) == len({v + i for i, v in enumerate(nums[:k + 1])}) == len({v - i for i, v in enumerate(nums[:k + 1])}) == k + 1

    def totalNQueens(self, n: int) -> int:
        return len(self.solveNQueens(n))
