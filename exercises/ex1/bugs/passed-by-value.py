def fill(queens, n, total):
    if len(queens) == n:
        total += 1
        return
    for col in range(n):
        if all(abs(col - c) not in (0, len(queens) - r) for r, c in enumerate(queens)):
            fill(queens + [col], n, total)


def solve(n):
    total = 0
    fill([], n, total)
    return total
