def valid(cols):
    for a in range(len(cols)):
        for b in range(a):
            if cols[a] == cols[b] or abs(cols[a] - cols[b]) == a - b:
                return False
    return True


def build(cols, n):
    if len(cols) == n:
        return 1 if valid(cols) else 0
    total = 0
    for c in range(n):
        total += build(cols + [c], n)
    return total


def solve(n):
    return build([], n)
