def solve(n):
    def rays(r, c):
        return sum(1 << (y * n + x) for y in range(r, n) for x in range(n) if abs(x - c) in (0, y - r))
    table = [[(1 << (r * n + c), rays(r, c)) for c in range(n)] for r in range(n)]
    def count(rows, covered):
        if not rows:
            return 1
        total = 0
        for own, reach in rows[0]:
            if not covered & own:
                total += count(rows[1:], covered | reach)
        return total
    return count(table, 0)
