def solve(n):
    order = list(range(n))
    def fix(k):
        if k == n:
            return 1
        ways = 0
        for i in range(k, n):
            order[k], order[i] = order[i], order[k]
            if all(abs(order[k] - order[j]) != k - j for j in range(k)):
                ways += fix(k + 1)
            order[k], order[i] = order[i], order[k]
        return ways
    return fix(0)
