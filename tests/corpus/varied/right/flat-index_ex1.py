def solve(n):
    placed = []
    def count(row):
        if row == n:
            return 1
        total = 0
        for cell in range(row * n, row * n + n):
            if all(p % n != cell % n and abs(p % n - cell % n) != row - p // n for p in placed):
                placed.append(cell)
                total += count(row + 1)
                placed.pop()
        return total
    return count(0)
