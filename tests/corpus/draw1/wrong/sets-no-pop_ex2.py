def solve(n):
    cols, plus, minus = set(), set(), set()
    result = []

    def put(r):
        if r == n:
            return True
        for c in range(n):
            if c in cols or r + c in plus or r - c in minus:
                continue
            cols.add(c)
            plus.add(r + c)
            minus.add(r - c)
            result.append(c)
            if put(r + 1):
                return True
            cols.remove(c)
            plus.remove(r + c)
            minus.remove(r - c)
        return False

    return result if put(0) else None
