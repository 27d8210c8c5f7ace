def solve(n):
    attacks = [[0] * n] * n

    def mark(row, col, change):
        for below in range(row + 1, n):
            for other in (col, col - (below - row), col + (below - row)):
                if 0 <= other < n:
                    attacks[below][other] += change

    def count(row):
        if row == n:
            return 1
        total = 0
        for col in range(n):
            if attacks[row][col] == 0:
                mark(row, col, 1)
                total += count(row + 1)
                mark(row, col, -1)
        return total

    return count(0)
