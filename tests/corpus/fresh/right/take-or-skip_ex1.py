def solve(n):
    def ways(r, c, qs):
        if r == n:
            return 1
        if c == n:
            return 0
        fits = not any(b == c or a + b == r + c or a - b == r - c for a, b in qs)
        take = ways(r + 1, 0, qs + [(r, c)]) if fits else 0
        return take + ways(r, c + 1, qs)

    return ways(0, 0, [])
