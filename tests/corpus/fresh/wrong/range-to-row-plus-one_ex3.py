def solve(n):
    q = [0] * n
    placed = [0]

    def conflict(k):
        for i in range(k + 1):
            if q[i] == q[k] or abs(q[i] - q[k]) == k - i:
                return True
        return False

    def rec(k):
        if k == n:
            return True
        for v in range(n):
            q[k] = v
            if conflict(k):
                continue
            placed[0] += 1
            if rec(k + 1):
                return True
        return False

    rec(0)
    return placed[0]
