dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def dfs(grid, x, y):
    gold = grid[x][y]
    grid[x][y] = 0  # 캔 자리
    more = 0
    for i in range(4):
        nx = x + dx[i]
        ny = y + dy[i]
        if nx < len(grid) and ny < len(grid[0]):
            if grid[nx][ny] > 0:
                more = max(more, dfs(grid, nx, ny))
    grid[x][y] = gold
    return gold + more


def solve(grid):
    answer = 0
    for x in range(len(grid)):
        for y in range(len(grid[0])):
            if grid[x][y] > 0:
                answer = max(answer, dfs(grid, x, y))
    return answer
