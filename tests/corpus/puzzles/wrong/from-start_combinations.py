def solve(n, m):
    result = []
    path = []

    def back(start):
        if len(path) == m:
            result.append(path[:])
            return
        for i in range(start, n + 1):
            path.append(i)
            back(start + 1)
            path.pop()

    back(1)
    return result
