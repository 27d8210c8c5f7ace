def options(grid, r, c):
    seen = set(grid[r]) | {row[c] for row in grid}
    return [v for v in range(1, len(grid) + 1) if v not in seen]


def solve(grid):
    n = len(grid)
    empty = [(r, c) for r in range(n) for c in range(n) if grid[r][c] == 0]
    if not empty:
        return grid
    r, c = min(empty, key=lambda cell: len(options(grid, *cell)))
    for v in options(grid, r, c):
        grid[r][c] = v
        if solve(grid):
            return grid
        grid[r][c] = 0
    return None
