def solve(n):
    seen = set()
    path = []

    def go():
        if len(path) == n:
            seen.add(frozenset(path))
            return
        for c in range(n):
            if all(c != p and abs(c - p) != len(path) - i for i, p in enumerate(path)):
                path.append(c)
                go()
                path.pop()

    go()
    return len(seen)
