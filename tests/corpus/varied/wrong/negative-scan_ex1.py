def ok(b, r, c, n):
    for k in range(1, r + 1):
        if b[r - k][c] == "Q":
            return False
        if b[r - k][c - k] == "Q":
            return False
        if c + k < n and b[r - k][c + k] == "Q":
            return False
    return True

def go(b, r, n):
    if r == n:
        return 1
    t = 0
    for c in range(n):
        if ok(b, r, c, n):
            b[r][c] = "Q"
            t += go(b, r + 1, n)
            b[r][c] = "."
    return t

def solve(n):
    return go([["."] * n for _ in range(n)], 0, n)
