def solve(n):
    queens = []

    def count(row, found):
        if row == n:
            return found + 1
        for col in range(n):
            if all(col != q and abs(col - q) != row - r for r, q in enumerate(queens)):
                queens.append(col)
                count(row + 1, found)
                queens.pop()
        return found

    return count(0, 0)
