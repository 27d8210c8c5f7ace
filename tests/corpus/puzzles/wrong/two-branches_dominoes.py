h, w = map(int, input().split())
grid = [list(input()) for _ in range(h)]


def count(pos):
    if pos == h * w:
        return 1
    r, c = divmod(pos, w)
    if grid[r][c] != ".":
        return count(pos + 1)
    ways = 0
    if c + 1 < w and grid[r][c + 1] == ".":
        grid[r][c] = grid[r][c + 1] = "x"
        ways += count(pos + 1)
        grid[r][c] = grid[r][c + 1] = "."
    elif r + 1 < h and grid[r + 1][c] == ".":
        grid[r][c] = grid[r + 1][c] = "x"
        ways += count(pos + 1)
        grid[r][c] = grid[r + 1][c] = "."
    return ways


print(count(0))
