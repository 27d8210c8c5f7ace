import sys

N = int(sys.stdin.readline())
visited = [-1] * N
cnt = 0


def check(now):
    for r in range(now):
        if visited[now] == visited[r] or now - r == abs(visited[now] - visited[r]):
            return False
    return True


def dfs(r):
    if r == N:
        cnt += 1
        return
    for c in range(N):
        visited[r] = c
        if check(r):
            dfs(r + 1)


dfs(0)
print(cnt)
