def solve(n):
    cols = up = down = [False] * (2 * n)
    def go(r):
        if r == n:
            return 1
        t = 0
        for c in range(n):
            if not (cols[c] or up[r + c] or down[r - c + n]):
                cols[c] = up[r + c] = down[r - c + n] = True
                t += go(r + 1)
                cols[c] = up[r + c] = down[r - c + n] = False
        return t
    return go(0)
