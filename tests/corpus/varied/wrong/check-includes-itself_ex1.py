def solve(n):
    rows = [None] * n

    def clash(k):
        for i in range(k + 1):
            if rows[i] == rows[k] or abs(rows[i] - rows[k]) == k - i:
                return True
        return False

    def go(k):
        if k == n:
            return 1
        ways = 0
        for rows[k] in range(n):
            if not clash(k):
                ways += go(k + 1)
        return ways

    return go(0)
