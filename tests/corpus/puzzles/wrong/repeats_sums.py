n, k = map(int, input().split())
ways = []
picked = []


def dfs(start, total):
    if total == n:
        ways.append(list(picked))
        return
    for x in range(start, k + 1):
        if total + x > n:
            break
        picked.append(x)
        dfs(x, total + x)
        picked.pop()


dfs(1, 0)
for way in ways:
    print(*way)
