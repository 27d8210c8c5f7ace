def boards(n, at=()):
    if len(at) == n:
        yield list(at)
        return
    for col in range(n):
        if all(abs(c - col) not in (0, len(at) - r) for r, c in enumerate(at)):
            yield from boards(n, (*at, col))
def solve(n):
    return next(boards(n), None)
