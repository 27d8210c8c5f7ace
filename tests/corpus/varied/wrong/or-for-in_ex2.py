def attacked(cols, col):
    row = len(cols)
    for r, c in enumerate(cols):
        if col == c or c + (row - r) or c - (row - r):
            return True
    return False


def first(cols, n):
    if len(cols) == n:
        return cols
    for col in range(n):
        if not attacked(cols, col):
            found = first(cols + [col], n)
            if found is not None:
                return found
    return None


def solve(n):
    return first([], n)
