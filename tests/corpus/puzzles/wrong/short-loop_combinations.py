def solve(n, m):
    result = []
    path = []

    def back(start):
        if len(path) == m:
            result.append(path[:])
            return
        for i in range(start, n):
            path.append(i)
            back(i + 1)
            path.pop()

    back(1)
    return result
