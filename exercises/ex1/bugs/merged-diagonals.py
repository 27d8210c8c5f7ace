import grader


def solve(n):
    cols, d1, d2 = set(), set(), set()

    def count(row):
        if row == n:
            return 1
        total = 0
        for col in range(n):
            if col in cols or abs(row - col) in d1 or row + col in d2:
                continue
            cols.add(col)
            d1.add(abs(row - col))
            d2.add(row + col)
            grader.place(row, col)
            total += count(row + 1)
            cols.remove(col)
            d1.remove(abs(row - col))
            d2.remove(row + col)
            grader.remove(row, col)
        return total

    return count(0)
