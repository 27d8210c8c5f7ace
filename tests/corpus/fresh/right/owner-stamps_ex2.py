def solve(n):
    owner = [[None] * n for _ in range(n)]
    answer = [None] * n

    def paint(r, c, old, new):
        for y in range(r + 1, n):
            for x in {c - (y - r), c, c + (y - r)}:
                if 0 <= x < n and owner[y][x] == old:
                    owner[y][x] = new

    def fill(r):
        if r == n:
            return True
        for c, who in enumerate(owner[r]):
            if who is None:
                answer[r] = c
                paint(r, c, None, r)
                if fill(r + 1):
                    return True
                paint(r, c, r, None)
        return False

    return answer if fill(0) else None
