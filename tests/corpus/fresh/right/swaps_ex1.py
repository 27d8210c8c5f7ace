def solve(n):
    a = list(range(n))

    def permute(k):
        if k == n:
            return 1
        s = 0
        for i in range(k, n):
            a[k], a[i] = a[i], a[k]
            if all(abs(a[k] - a[j]) != k - j for j in range(k)):
                s += permute(k + 1)
            a[k], a[i] = a[i], a[k]
        return s

    return permute(0)
