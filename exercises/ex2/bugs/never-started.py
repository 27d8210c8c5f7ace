def fill(queens, n):
    if len(queens) == n:
        return queens
    for col in range(n):
        if all(abs(col - c) not in (0, len(queens) - r) for r, c in enumerate(queens)):
            found = fill(queens + [col], n)
            if found:
                return found


def solve(n):
    return None
