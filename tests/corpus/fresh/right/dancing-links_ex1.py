def solve(n):
    after = list(range(1, n + 1)) + [0]
    up, down = [0] * (2 * n + 1), [0] * (2 * n + 1)

    def level(r):
        if not after[0]:
            return 1
        found, p = 0, 0
        while t := after[p]:
            if not (up[t + r] or down[t - r + n]):
                after[p] = after[t]
                up[t + r] = down[t - r + n] = 1
                found += level(r + 1)
                up[t + r] = down[t - r + n] = 0
                after[p] = t
            p = t
        return found

    return level(0)
