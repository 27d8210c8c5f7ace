import sys


def longest(grid, r, c, path):
    best = len(path)
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        nr, nc = r + dr, c + dc
        if nr >= len(grid) or nc >= len(grid[0]):
            continue
        letter = grid[nr][nc]
        if letter in path:
            continue
        best = max(best, longest(grid, nr, nc, path + letter))
    return best


data = sys.stdin.read().split()
grid = data[2:]
print(longest(grid, 0, 0, grid[0][0]))
