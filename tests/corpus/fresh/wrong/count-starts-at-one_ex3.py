def solve(n):
    rows = []
    placements = 1

    def step():
        nonlocal placements
        if len(rows) == n:
            return True
        for c in range(n):
            if c in rows or any(abs(c - p) == len(rows) - i for i, p in enumerate(rows)):
                continue
            rows.append(c)
            placements += 1
            if step():
                return True
            rows.pop()
        return False

    step()
    return placements
