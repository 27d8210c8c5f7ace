def solve(n):
    cols, d1, d2 = set(), set(), set()
    placements = 0

    def place(row):
        nonlocal placements
        if row == n:
            return True
        for col in range(n):
            if col in cols or row - col in d1 or row + col in d2:
                continue
            cols.add(col)
            d1.add(row - col)
            d2.add(row + col)
            placements += 1
            if place(row + 1):
                return True
            cols.remove(col)
            d1.remove(row - col)
            d2.remove(row + col)
        return False

    place(0)
    return placements
