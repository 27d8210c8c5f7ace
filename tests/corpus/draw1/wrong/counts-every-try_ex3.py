n = int(input())
board = [-1] * n
cnt = 0


def adjacent(x):
    for i in range(x):
        if board[x] == board[i] or abs(board[x] - board[i]) == x - i:
            return False
    return True


def dfs(x):
    global cnt
    if x == n:
        return True
    for y in range(n):
        board[x] = y
        cnt += 1
        if adjacent(x):
            if dfs(x + 1):
                return True
    board[x] = -1
    return False


dfs(0)
print(cnt)
