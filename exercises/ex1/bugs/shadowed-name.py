total = 0


def fill(queens, n):
    global total
    if len(queens) == n:
        total += 1
        return
    for col in range(n):
        if all(abs(col - c) not in (0, len(queens) - r) for r, c in enumerate(queens)):
            fill(queens + [col], n)


def solve(n):
    total = 0
    fill([], n)
    return total
