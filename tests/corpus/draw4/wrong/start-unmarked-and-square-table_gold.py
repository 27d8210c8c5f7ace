ans = 0

def back(y, x, now):
    global ans
    if now > ans:
        ans = now
    for dy, dx in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
        ny, nx = y + dy, x + dx
        if ny < 0 or ny >= H or nx < 0 or nx >= W:
            continue
        if mine[ny][nx] == 0 or visit[ny][nx]:
            continue
        visit[ny][nx] = 1
        back(ny, nx, now + mine[ny][nx])
        visit[ny][nx] = 0

def solve(grid):
    global H, W, mine, visit, ans
    mine = grid
    H = len(grid)
    W = len(grid[0])
    ans = 0
    for i in range(H):
        for j in range(W):
            if mine[i][j] == 0:
                continue
            visit = [[0] * H for _ in range(H)]
            back(i, j, mine[i][j])
    return ans
