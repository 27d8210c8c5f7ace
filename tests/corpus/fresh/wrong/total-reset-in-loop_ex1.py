def solve(n):
    def count(row, cols, up, down):
        if row == n:
            return 1
        for col in range(n):
            total = 0
            if col not in cols and row + col not in up and row - col not in down:
                total += count(row + 1, cols | {col}, up | {row + col}, down | {row - col})
        return total

    return count(0, set(), set(), set())
