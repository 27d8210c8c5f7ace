import grader


def solve(grid):
    rows, cols = len(grid), len(grid[0])
    seen = [[False] * cols for _ in range(rows)]

    def dig(row, col):
        grader.place(row, col)
        seen[row][col] = True
        rest = 0
        for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            if 0 <= r < rows and 0 <= c < cols and grid[r][c] > 0 and not seen[r][c]:
                rest = max(rest, dig(r, c))
        seen[row][col] = False
        grader.remove(row, col)
        return grid[row][col] + rest

    best = 0
    for row in range(rows):
        for col in range(cols):
            if grid[row][col] > 0:
                best = max(best, dig(row, col))
    return best
