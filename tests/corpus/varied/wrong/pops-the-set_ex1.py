def solve(n):
    cols, sums, diffs = set(), set(), set()

    def back(r):
        if r == n:
            return 1
        res = 0
        for c in range(n):
            if c in cols or (r + c) in sums or (r - c) in diffs:
                continue
            cols.add(c)
            sums.add(r + c)
            diffs.add(r - c)
            res += back(r + 1)
            cols.pop()
            sums.pop()
            diffs.pop()
        return res

    return back(0)
