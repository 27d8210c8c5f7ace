def solve(n):
    cols = []

    def last_is_fine():
        r = len(cols) - 1
        for i in range(r):
            if cols[i] == cols[r] or abs(cols[i] - cols[r]) == r - i:
                return False
        return True

    def extend():
        if len(cols) == n:
            return True
        for c in range(n):
            cols.append(c)
            if last_is_fine and extend():
                return True
            cols.pop()
        return False

    return cols if extend() else None
