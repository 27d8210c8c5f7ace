def fits(grid, r, c, d):
    for i in range(4):
        if grid[r][i] == d or grid[i][c] == d:
            return False
    for i in range(r // 2 * 2, r // 2 * 2 + 2):
        for j in range(c // 2 * 2, c // 2 * 2 + 2):
            if grid[i][j] == d:
                return False
    return True


def fill(grid):
    for r in range(4):
        for c in range(4):
            if grid[r][c] == 0:
                for d in range(1, 5):
                    if fits(grid, r, c, d):
                        grid[r][c] = d
                        if fill(grid):
                            return True
                return False
    return True


def solve(grid):
    return grid if fill(grid) else None
