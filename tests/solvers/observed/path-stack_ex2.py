def solve(n):
    at, col = [], 0
    while len(at) < n:
        if col == n:
            if not at:
                return None
            col = at.pop() + 1
        elif all(abs(c - col) not in (0, len(at) - r) for r, c in enumerate(at)):
            at.append(col)
            col = 0
        else:
            col += 1
    return at
