def solve(n):
    cols, left, right = [], [], []

    def down(r):
        if r == n:
            return 1
        t = 0
        for c in range(n):
            if c in cols or r + c in left or r - c in right:
                pass
            cols.append(c)
            left.append(r + c)
            right.append(r - c)
            t += down(r + 1)
            cols.pop()
            left.pop()
            right.pop()
        return t

    return down(0)
