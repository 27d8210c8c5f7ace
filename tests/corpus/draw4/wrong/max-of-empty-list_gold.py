def neighbours(grid, cell):
    y, x = cell
    around = [(y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x)]
    return [(a, b) for a, b in around
            if a in range(len(grid)) and b in range(len(grid[0])) and grid[a][b] != 0]


def explore(grid, path, results):
    results.append(sum(grid[y][x] for y, x in path))
    for cell in neighbours(grid, path[-1]):
        if cell not in path:
            explore(grid, path + [cell], results)


def solve(grid):
    results = []
    # 모든 칸에서 출발해 본다
    for y, line in enumerate(grid):
        for x, amount in enumerate(line):
            if amount != 0:
                explore(grid, [(y, x)], results)
    return max(results)
