def solve(n):
    def build(row, taken):
        if row == n:
            return []
        for col in range(n):
            if all(col != c and abs(col - c) != row - r for r, c in taken):
                rest = build(row + 1, taken + [(row, col)])
                if rest is not None:
                    rest.append(col)
                    return rest
        return None

    backwards = build(0, [])
    if backwards is None:
        return None
    return backwards.reverse()
