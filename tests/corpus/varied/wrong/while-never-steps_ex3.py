def solve(n):
    q = []
    count = [0]

    def ok(col):
        r = 0
        while r < len(q):
            if q[r] == col or abs(q[r] - col) == len(q) - r:
                return False
        return True

    def go():
        if len(q) == n:
            return True
        for col in range(n):
            if ok(col):
                q.append(col)
                count[0] += 1
                if go():
                    return True
                q.pop()
        return False

    go()
    return count[0]
