def solve(grid):
    n = len(grid)
    rows = [set(row) for row in grid]
    cols = [set(col) for col in zip(*grid)]

    def go(r, c):
        if r == n:
            return True
        nr, nc = (r, c + 1) if c + 1 < n else (r + 1, 0)
        if grid[r][c]:
            return go(nr, nc)
        for v in range(1, n + 1):
            if v in rows[r] and v in cols[c]:
                continue
            grid[r][c] = v
            rows[r].add(v)
            cols[c].add(v)
            if go(nr, nc):
                return True
            rows[r].remove(v)
            cols[c].remove(v)
            grid[r][c] = 0
        return False

    return grid if go(0, 0) else None
