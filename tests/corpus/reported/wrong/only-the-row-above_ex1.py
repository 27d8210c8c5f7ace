# 백트래킹 과제 1
def promising(board, r, c):
    if c in board[:r]:
        return False
    # 대각선 검사
    if r > 0 and abs(board[r-1] - c) == 1:
        return False
    return True

def dfs(board, r, n):
    if r == n:
        return 1
    cnt = 0
    for c in range(n):
        if promising(board, r, c):
            board[r] = c
            cnt += dfs(board, r+1, n)
            board[r] = -1
    return cnt

def solve(n):
    return dfs([-1]*n, 0, n)
