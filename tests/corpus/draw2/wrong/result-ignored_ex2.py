def solve(n):
    cols = []

    def ok(c):
        r = len(cols)
        return all(c != q and abs(c - q) != r - i for i, q in enumerate(cols))

    def backtrack():
        if len(cols) == n:
            return True
        for c in range(n):
            if ok(c):
                cols.append(c)
                backtrack()
                cols.pop()
        return False

    if backtrack():
        return cols
    return None
