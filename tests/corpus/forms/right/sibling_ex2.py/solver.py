import rules


def fill(n, cols):
    if len(cols) == n:
        return True
    for col in range(n):
        if rules.is_safe(cols, col):
            cols.append(col)
            if fill(n, cols):
                return True
            cols.pop()
    return False


def solve(n):
    cols = []
    return cols if fill(n, cols) else None
