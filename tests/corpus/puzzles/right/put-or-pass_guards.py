def solve(yard, k):
    grid = [list(line) for line in yard]
    h, w = len(grid), len(grid[0])

    def lonely(r, c):
        return all(grid[y][x] != "G" for y in range(max(r - 1, 0), min(r + 2, h)) for x in range(max(c - 1, 0), min(c + 2, w)))

    def go(r, c, left):
        if left == 0:
            return True
        if c == w:
            r, c = r + 1, 0
        if r == h:
            return False
        if grid[r][c] == "." and lonely(r, c):
            grid[r][c] = "G"
            if go(r, c + 1, left - 1):
                return True
            grid[r][c] = "."
        return go(r, c + 1, left)

    if not go(0, 0, k):
        return None
    return [[r, c] for r in range(h) for c in range(w) if grid[r][c] == "G"]
