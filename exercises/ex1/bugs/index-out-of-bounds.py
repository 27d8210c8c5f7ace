import grader


def solve(n):
    cols, d1, d2 = [False] * n, [False] * (2 * n), [False] * n

    def count(row):
        if row == n:
            return 1
        total = 0
        for col in range(n):
            if not (cols[col] or d1[row - col] or d2[row + col]):
                cols[col] = d1[row - col] = d2[row + col] = True
                grader.place(row, col)
                total += count(row + 1)
                cols[col] = d1[row - col] = d2[row + col] = False
                grader.remove(row, col)
        return total

    return count(0)
