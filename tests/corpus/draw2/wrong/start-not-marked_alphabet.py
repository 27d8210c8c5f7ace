R, C = map(int, input().split())
board = [list(input()) for _ in range(R)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]
used = set()
ans = 0


def dfs(x, y, cnt):
    global ans
    ans = max(ans, cnt)
    for d in range(4):
        nx = x + dx[d]
        ny = y + dy[d]
        if 0 <= nx < R and 0 <= ny < C and board[nx][ny] not in used:
            used.add(board[nx][ny])
            dfs(nx, ny, cnt + 1)
            used.remove(board[nx][ny])


dfs(0, 0, 1)
print(ans)
