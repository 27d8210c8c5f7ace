import grader


def fits(grid, row, col, digit):
    return digit not in grid[row] and all(line[col] != digit for line in grid)


def solve(grid):
    empty = [cell for cell in range(16) if grid[cell // 4][cell % 4] == 0]
    if not empty:
        return grid
    cell = empty[0]
    row, col = divmod(cell, 4)
    for digit in range(1, 5):
        if fits(grid, row, col, digit):
            grader.place(cell, digit)
            grid[row][col] = digit
            if solve(grid):
                return grid
            grid[row][col] = 0
            grader.remove(cell, digit)
    return None
