def solve(n):
    a, b, c = [0] * n, [0] * (2 * n - 1), [0] * (2 * n - 1)

    def rec(i):
        if i == n:
            return 1
        s = 0
        for j in range(n):
            if not (a[j] or b[i + j] or c[i - j + n - 1]):
                a[j] = b[i + j] = c[i - j + n - 1] = 1
                s += rec(i + 1)
                a[j] = b[i - j + n - 1] = c[i + j] = 0
        return s

    return rec(0)
