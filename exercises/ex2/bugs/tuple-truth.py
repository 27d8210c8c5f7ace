def fill(queens, n):
    if len(queens) == n:
        return True, queens
    for col in range(n):
        if all(abs(col - c) not in (0, len(queens) - r) for r, c in enumerate(queens)):
            outcome = fill(queens + [col], n)
            if outcome:
                return outcome
    return False, None


def solve(n):
    return fill([], n)[1]
