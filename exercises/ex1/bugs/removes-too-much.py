import grader


def solve(n):
    attacked = [[False] * n for _ in range(n)]

    def mark(row, col, value):
        for below in range(row + 1, n):
            for other in (col, col - (below - row), col + (below - row)):
                if 0 <= other < n:
                    attacked[below][other] = value

    def count(row):
        if row == n:
            return 1
        total = 0
        for col in range(n):
            if not attacked[row][col]:
                mark(row, col, True)
                grader.place(row, col)
                total += count(row + 1)
                mark(row, col, False)
                grader.remove(row, col)
        return total

    return count(0)
