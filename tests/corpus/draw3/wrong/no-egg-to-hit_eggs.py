import sys
input = sys.stdin.readline

N = int(input())
egg = [list(map(int, input().split())) for _ in range(N)]
answer = 0


def dfs(now):
    global answer
    if now == N:
        broken = 0
        for s, w in egg:
            if s <= 0:
                broken += 1
        answer = max(answer, broken)
        return
    if egg[now][0] <= 0:
        dfs(now + 1)
        return
    for i in range(N):
        if i != now and egg[i][0] > 0:
            egg[now][0] -= egg[i][1]
            egg[i][0] -= egg[now][1]
            dfs(now + 1)
            egg[now][0] += egg[i][1]
            egg[i][0] += egg[now][1]


dfs(0)
print(answer)
