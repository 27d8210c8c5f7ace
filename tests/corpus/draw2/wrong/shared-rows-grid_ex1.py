n = int(input())
board = [[0] * n] * n
answer = 0


def can_put(x, y):
    for k in range(1, x + 1):
        if board[x - k][y] == 1:
            return False
        if y - k >= 0 and board[x - k][y - k] == 1:
            return False
        if y + k < n and board[x - k][y + k] == 1:
            return False
    return True


def dfs(x):
    global answer
    if x == n:
        answer += 1
        return
    for y in range(n):
        if can_put(x, y):
            board[x][y] = 1
            dfs(x + 1)
            board[x][y] = 0


dfs(0)
print(answer)
