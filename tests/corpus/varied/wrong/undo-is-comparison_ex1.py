def solve(n):
    col = [False] * n
    d1 = [False] * (2 * n)
    d2 = [False] * (2 * n)
    def go(r):
        if r == n:
            return 1
        t = 0
        for c in range(n):
            if col[c] or d1[r + c] or d2[r - c + n]:
                continue
            col[c] = True
            d1[r + c] = True
            d2[r - c + n] = True
            t += go(r + 1)
            col[c] == False
            d1[r + c] = False
            d2[r - c + n] = False
        return t
    return go(0)
