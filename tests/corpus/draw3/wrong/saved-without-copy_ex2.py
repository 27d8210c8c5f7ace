def solve(n):
    answer = None
    path = []

    def ok(r, c):
        return all(c != path[i] and abs(c - path[i]) != r - i for i in range(r))

    def dfs(r):
        nonlocal answer
        if r == n:
            answer = path
            return
        for c in range(n):
            if answer is None and ok(r, c):
                path.append(c)
                dfs(r + 1)
                path.pop()

    dfs(0)
    return answer
