def solve(n):
    def go(row, cols, ups, downs):
        if row == n:
            return 1
        total = 0
        for col in range(n):
            if col in cols or row + col or row - col in downs:
                continue
            total += go(row + 1, cols | {col}, ups | {row + col}, downs | {row - col})
        return total
    return go(0, set(), set(), set())
