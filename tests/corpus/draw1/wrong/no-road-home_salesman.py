INF = 10 ** 9


def solve(cost):
    n = len(cost)
    visited = [False] * n
    best = INF

    def dfs(now, count, money):
        nonlocal best
        if count == n:
            # 출발 도시로 돌아가기
            best = min(best, money + cost[now][0])
            return
        for nxt in range(n):
            if not visited[nxt] and cost[now][nxt] != 0:
                visited[nxt] = True
                dfs(nxt, count + 1, money + cost[now][nxt])
                visited[nxt] = False

    visited[0] = True
    dfs(0, 1, 0)
    return best if best < INF else -1
