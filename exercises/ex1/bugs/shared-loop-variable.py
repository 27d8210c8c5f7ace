def count(queens, n):
    global col
    if len(queens) == n:
        return 1
    total = 0
    col = 0
    while col < n:
        if all(abs(col - c) not in (0, len(queens) - r) for r, c in enumerate(queens)):
            total += count(queens + [col], n)
        col += 1
    return total


def solve(n):
    return count([], n)
