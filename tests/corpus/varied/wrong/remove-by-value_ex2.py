def solve(n):
    path = []

    def go(row):
        if row == n:
            return True
        for col in range(n):
            if all(c != col and abs(c - col) != row - r for r, c in enumerate(path)):
                path.append(col)
                if go(row + 1):
                    return True
                path.pop(0)
        return False

    return path if go(0) else None
