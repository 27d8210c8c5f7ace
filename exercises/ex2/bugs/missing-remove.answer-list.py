import grader


def solve(n):
    cols, d1, d2 = set(), set(), set()
    board = []

    def place(row):
        if row == n:
            return True
        for col in range(n):
            if col in cols or row - col in d1 or row + col in d2:
                continue
            cols.add(col)
            d1.add(row - col)
            d2.add(row + col)
            board.append(col)
            grader.place(row, col)
            if place(row + 1):
                return True
            cols.remove(col)
            d1.remove(row - col)
            d2.remove(row + col)
            grader.remove(row, col)
        return False

    return board if place(0) else None
