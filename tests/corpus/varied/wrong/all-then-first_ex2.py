def boards(n, qs):
    if len(qs) == n:
        return [qs]
    free = [c for c in range(n) if all(abs(c - q) not in (0, len(qs) - r) for r, q in enumerate(qs))]
    return [b for c in free for b in boards(n, qs + [c])]


def solve(n):
    return min(boards(n, []), default=None)
