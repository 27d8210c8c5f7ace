import grader


def fits(grid, row, col, digit):
    if digit in grid[row] or any(line[col] == digit for line in grid):
        return False
    top, left = row // 2 * 2, col // 2 * 2
    return all(digit not in line[left : left + 2] for line in grid[top : top + 2])


def solve(grid):
    empty = [cell for cell in range(16) if grid[cell // 4][cell % 4] == 0]
    if not empty:
        return grid
    cell = min(empty, key=lambda at: sum(fits(grid, *divmod(at, 4), d) for d in range(1, 5)))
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
