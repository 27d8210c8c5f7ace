# N-Queen 2차원 배열로 풀기
N = int(input())
board = [[0] * N] * N
ans = 0

def check(x, y):
    # 위쪽
    for i in range(x):
        if board[i][y] == 1:
            return False
    # 왼쪽 위
    i, j = x - 1, y - 1
    while i >= 0 and j >= 0:
        if board[i][j] == 1:
            return False
        i -= 1
        j -= 1
    # 오른쪽 위
    i, j = x - 1, y + 1
    while i >= 0 and j < N:
        if board[i][j] == 1:
            return False
        i -= 1
        j += 1
    return True

def dfs(x):
    global ans
    if x == N:
        ans += 1
        return
    for y in range(N):
        if check(x, y):
            board[x][y] = 1
            dfs(x + 1)
            board[x][y] = 0

dfs(0)
print(ans)
