from .rules import is_safe


def count(n, cols):
    if len(cols) == n:
        return 1
    total = 0
    for col in range(n):
        if is_safe(cols, col):
            cols.append(col)
            total += count(n, cols)
            cols.pop()
    return total
