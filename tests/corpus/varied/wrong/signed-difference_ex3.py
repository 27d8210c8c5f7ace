def solve(n):
    q, placed = [], 0

    def go():
        nonlocal placed
        row = len(q)
        if row == n:
            return True
        for col in range(n):
            bad = False
            for r in range(row):
                if q[r] == col or col - q[r] == row - r:
                    bad = True
            if not bad:
                q.append(col)
                placed += 1
                if go():
                    return True
                q.pop()
        return False

    go()
    return placed
