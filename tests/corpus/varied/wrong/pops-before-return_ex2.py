def solve(n):
    placed = []

    def search(row):
        if row == n:
            return True
        for col in range(n):
            if any(p == col or abs(p - col) == row - r for r, p in enumerate(placed)):
                continue
            placed.append(col)
            ok = search(row + 1)
            placed.pop()
            if ok:
                return True
        return False

    search(0)
    return placed
