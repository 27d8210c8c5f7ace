def solve(grid):
    n = len(grid)

    def finish(cells):
        if 0 not in cells:
            return cells
        at = cells.index(0)
        start = at - at % n
        for v in range(n, 0, -1):
            if v not in cells[start:start + n] and v not in cells[at % n::n]:
                done = finish(cells[:at] + [v] + cells[at + 1:])
                if done:
                    return done
        return None

    done = finish([v for row in grid for v in row])
    return done and [done[at:at + n] for at in range(0, n * n, n)]
