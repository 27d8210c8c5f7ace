def solve(n, m):
    def ways(low, count):
        if count == 0:
            yield []
            return
        for first in range(low, n + 1):
            for rest in ways(first + 1, count - 1):
                yield [first] + rest

    return list(ways(1, m))
