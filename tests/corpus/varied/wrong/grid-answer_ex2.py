def solve(n):
    grid = [[0] * n for _ in range(n)]

    def free(r, c):
        for k in range(1, r + 1):
            line = grid[r - k]
            if line[c] or (c >= k and line[c - k]) or (c + k < n and line[c + k]):
                return False
        return True

    def put(r):
        if r == n:
            return True
        for c in range(n):
            if free(r, c):
                grid[r][c] = 1
                if put(r + 1):
                    return True
                grid[r][c] = 0
        return False

    if not put(0):
        return None
    return grid[0]
