k = int(input())
op = input().split()
visited = [False] * 10
results = []


def dfs(depth, s):
    if depth == k + 1:
        results.append(int(s))
        return
    for i in range(10):
        if visited[i]:
            continue
        if depth > 0:
            if op[depth - 1] == '<' and int(s[-1]) > i:
                continue
            if op[depth - 1] == '>' and int(s[-1]) < i:
                continue
        visited[i] = True
        dfs(depth + 1, s + str(i))
        visited[i] = False


dfs(0, '')
print(max(results))
print(min(results))
