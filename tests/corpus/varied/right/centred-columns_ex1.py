def solve(n):
    def count(queens):
        if len(queens) == n:
            return 1
        total = 0
        for x in range(1 - n, n, 2):
            if all(q != x and abs(q - x) != 2 * (len(queens) - r) for r, q in enumerate(queens)):
                total += count(queens + [x])
        return total
    return count([])
