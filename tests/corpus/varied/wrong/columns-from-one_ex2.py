def solve(n):
    def extend(rows):
        if len(rows) == n:
            return rows
        for col in range(1, n + 1):
            if col in rows:
                continue
            if any(abs(col - c) == len(rows) - r for r, c in enumerate(rows)):
                continue
            done = extend(rows + [col])
            if done:
                return done
        return None

    return extend([])
