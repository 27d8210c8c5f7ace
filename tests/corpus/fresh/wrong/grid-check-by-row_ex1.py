def ok(b, r, c, n):
    for i in range(n):
        if b[r][i] == "Q":
            return False
    for d in range(1, r + 1):
        if c - d >= 0 and b[r - d][c - d] == "Q":
            return False
        if c + d < n and b[r - d][c + d] == "Q":
            return False
    return True


def count(b, r, n):
    if r == n:
        return 1
    k = 0
    for c in range(n):
        if ok(b, r, c, n):
            b[r][c] = "Q"
            k += count(b, r + 1, n)
            b[r][c] = "."
    return k


def solve(n):
    return count([["."] * n for _ in range(n)], 0, n)
