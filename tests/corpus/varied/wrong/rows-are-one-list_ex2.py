def free(grid, y, x):
    size = len(grid)
    for up in range(1, y + 1):
        for side in (x - up, x, x + up):
            if 0 <= side < size and grid[y - up][side]:
                return False
    return True


def fill(grid, y):
    if y == len(grid):
        return True
    for x in range(len(grid)):
        if free(grid, y, x):
            grid[y][x] = 1
            if fill(grid, y + 1):
                return True
            grid[y][x] = 0
    return False


def solve(n):
    grid = [[0] * n] * n
    if fill(grid, 0):
        return [line.index(1) for line in grid]
    return None
