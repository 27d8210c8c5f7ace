def solve(n):
    path = []
    def go():
        row = len(path)
        if row == n:
            return True
        for col in range(n):
            if any(c == col or abs(c - col) == row - r for r, c in enumerate(path)):
                continue
            path.append(col)
            if go():
                return True
            path.pop(col)
        return False
    return path if go() else None
