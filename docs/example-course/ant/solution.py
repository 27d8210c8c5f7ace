rows, cols, row, col, steps = map(int, input().split())
grid = [list(input()) for _ in range(rows)]
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]

facing = 0
for _ in range(steps):
    if grid[row][col] == ".":
        facing = (facing + 1) % 4
        grid[row][col] = "#"
    else:
        facing = (facing + 3) % 4
        grid[row][col] = "."
    row = (row + MOVES[facing][0]) % rows
    col = (col + MOVES[facing][1]) % cols

for line in grid:
    print("".join(line))
print(row, col)
