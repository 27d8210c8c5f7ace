class Solution:
    def totalNQueens(self, n: int) -> int:
        self.seen: List[int] = []
        self.__down(0, 0, 0, (1 << n) - 1)
        return len(self.seen)
    def __down(self, cols: int, left: int, right: int, full: int) -> None:
        if cols == full:
            self.seen.append(cols)
        free = full & ~(cols | left | right)
        while free:
            bit = free & -free
            free ^= bit
            self.__down(cols | bit, (left | bit) << 1, (right | bit) >> 1, full)
print(Solution().totalNQueens(12))
