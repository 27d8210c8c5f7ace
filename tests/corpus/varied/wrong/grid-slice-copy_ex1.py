def attack(grid, row, col, n):
    for r in range(row + 1, n):
        for c in (col, col - (r - row), col + (r - row)):
            if 0 <= c < n:
                grid[r][c] = 1

def go(grid, row, n):
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if grid[row][col] == 0:
            new = grid[:]
            attack(new, row, col, n)
            total += go(new, row + 1, n)
    return total

def solve(n):
    return go([[0] * n for _ in range(n)], 0, n)
