def solve(n):
    at = []
    def fill():
        if len(at) == n:
            return 1
        return sum([attempt(col) for col in range(n)])
    def attempt(col):
        if any(abs(c - col) in (0, len(at) - r) for r, c in enumerate(at)):
            return 0
        at.append(col)
        ways = fill()
        at.pop()
        return ways
    return fill()
