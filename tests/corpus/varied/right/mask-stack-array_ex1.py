def solve(n):
    full = 2 ** n - 1
    free, state = [full] + [0] * n, [(0, 0, 0)] * (n + 1)
    top = total = 0
    while top > -1:
        if not free[top]:
            top = top - 1
            continue
        low = free[top] & -free[top]
        free[top] -= low
        a, b, c = state[top]
        a, b, c = a | low, (b | low) * 2, (c | low) // 2
        if a == full:
            total += 1
        else:
            state[top + 1], free[top + 1], top = (a, b, c), full & ~(a | b | c), top + 1
    return total
