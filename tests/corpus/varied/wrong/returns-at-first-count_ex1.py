def count(n, cols):
    if len(cols) == n:
        return 1
    total = 0
    for c in range(n):
        if all(c != k and abs(c - k) != len(cols) - i for i, k in enumerate(cols)):
            total += count(n, cols + [c])
            if total:
                return total
    return total


def solve(n):
    return count(n, [])
