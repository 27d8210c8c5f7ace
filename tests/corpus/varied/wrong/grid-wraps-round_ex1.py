def solve(n):
    grid = [[0] * n for _ in range(n)]

    def shade(row, col, step):
        for d in range(1, n - row):
            grid[row + d][col] += step
            grid[row + d][col - d] += step
            if col + d < n:
                grid[row + d][col + d] += step

    def go(row):
        if row == n:
            return 1
        total = 0
        for col in range(n):
            if grid[row][col] == 0:
                shade(row, col, 1)
                total += go(row + 1)
                shade(row, col, -1)
        return total

    return go(0)
