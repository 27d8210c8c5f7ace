def extend(n, cols):
    row = len(cols)
    if row == n:
        return cols
    for col in range(n):
        if any(c == col or abs(c - col) == row - r for r, c in enumerate(cols)):
            continue
        result = extend(n, cols + [col])
        if result is not False:
            return result
    return None


def solve(n):
    return extend(n, [])
