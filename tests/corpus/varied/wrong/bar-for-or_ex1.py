def safe(q, col):
    row = len(q)
    for r in range(row):
        if q[r] == col | abs(q[r] - col) == row - r:
            return False
    return True

def solve(n, q=()):
    if len(q) == n:
        return 1
    return sum(solve(n, q + (col,)) for col in range(n) if safe(q, col))
