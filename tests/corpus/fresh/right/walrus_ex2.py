def solve(n, sofar=()):
    if (row := len(sofar)) == n:
        return list(sofar)
    banned = {q + s * (row - i) for i, q in enumerate(sofar) for s in (-1, 0, 1)}
    return next((got for c in sorted(set(range(n)) - banned) if (got := solve(n, (*sofar, c)))), None)
