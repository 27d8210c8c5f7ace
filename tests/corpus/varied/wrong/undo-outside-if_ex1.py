def solve(n):
    a, b, c = [0] * n, [0] * (2 * n), [0] * (2 * n)

    def dfs(i):
        if i == n:
            return 1
        cnt = 0
        for j in range(n):
            if a[j] == 0 and b[i + j] == 0 and c[i - j + n] == 0:
                a[j] = b[i + j] = c[i - j + n] = 1
                cnt += dfs(i + 1)
            a[j] = b[i + j] = c[i - j + n] = 0
        return cnt

    return dfs(0)
