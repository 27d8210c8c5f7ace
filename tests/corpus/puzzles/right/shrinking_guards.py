def solve(yard, k):
    def pick(cells, left):
        if left == 0:
            return []
        for i, (r, c) in enumerate(cells):
            rest = [(y, x) for y, x in cells[i + 1:] if max(abs(y - r), abs(x - c)) > 1]
            if len(rest) < left - 1:
                continue
            found = pick(rest, left - 1)
            if found is not None:
                return [(r, c)] + found
        return None

    return pick([(r, c) for r in range(len(yard)) for c in range(len(yard[0])) if yard[r][c] == "."], k)
