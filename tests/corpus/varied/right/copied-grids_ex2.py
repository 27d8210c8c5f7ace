import copy

def with_queen(grid, row, col):
    grid = copy.deepcopy(grid)
    for r in range(row + 1, len(grid)):
        for c in (col, col - (r - row), col + (r - row)):
            if 0 <= c < len(grid):
                grid[r][c] = "x"
    grid[row][col] = "Q"
    return grid

def fill(grid, row):
    if row == len(grid):
        return grid
    nexts = (with_queen(grid, row, c) for c, mark in enumerate(grid[row]) if mark == ".")
    return next(filter(None, (fill(g, row + 1) for g in nexts)), None)

def solve(n):
    grid = fill([["."] * n for _ in range(n)], 0)
    return grid and [line.index("Q") for line in grid]
