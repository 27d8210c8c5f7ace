def boards(n, sofar):
    if len(sofar) == n:
        yield sofar
        return
    for x in range(n):
        if all(x != p and abs(x - p) != len(sofar) - i for i, p in enumerate(sofar)):
            yield boards(n, sofar + [x])


def solve(n):
    return sum(1 for _ in boards(n, []))
