def solve(n):
    col, up, down, out = [False] * n, [False] * (2 * n), [False] * (2 * n), []

    def go(r):
        if r == n:
            return True
        for c in range(n):
            if not col[c] or up[r + c] or down[r - c + n]:
                col[c] = up[r + c] = down[r - c + n] = True
                out.append(c)
                if go(r + 1):
                    return True
                out.pop()
                col[c] = up[r + c] = down[r - c + n] = False
        return False

    return out if go(0) else None
