def solve(n):
    cols, down, up = set(), set(), set()
    result = 0

    def dfs(r):
        nonlocal result
        if r == n - 1:
            result += 1
            return
        for c in range(n):
            a = abs(r - c)
            b = r + c
            if c in cols or a in down or b in up:
                continue
            cols.add(c)
            down.add(a)
            up.add(b)
            dfs(r + 1)
            cols.discard(c)
            down.discard(a)
            up.discard(b)

    dfs(0)
    return result
