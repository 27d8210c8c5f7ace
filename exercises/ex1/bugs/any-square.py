def solve(n):
    queens = []

    def count():
        if len(queens) == n:
            return 1
        total = 0
        for row in range(n):
            for col in range(n):
                if all(r != row and c != col and abs(r - row) != abs(c - col) for r, c in queens):
                    queens.append((row, col))
                    total += count()
                    queens.pop()
        return total

    return count()
