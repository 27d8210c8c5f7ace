import sys
input = sys.stdin.readline

n = int(input())
graph = [list(map(int, input().split())) for _ in range(n)]
visited = [False] * n
min_diff = int(1e9)


def dfs(depth, idx):
    global min_diff
    if depth == n // 2:
        power1, power2 = 0, 0
        for i in range(n):
            for j in range(n):
                if visited[i] and visited[j]:
                    power1 += graph[i][j]
                elif not visited[i] and not visited[j]:
                    power2 += graph[i][j]
        min_diff = min(min_diff, power1 - power2)
        return
    for i in range(idx, n):
        visited[i] = True
        dfs(depth + 1, i + 1)
        visited[i] = False


dfs(0, 0)
print(min_diff)
