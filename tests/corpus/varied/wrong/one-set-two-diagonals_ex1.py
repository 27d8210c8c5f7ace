def solve(n):
    columns, diagonals = set(), set()

    def search(row):
        if row == n:
            return 1
        count = 0
        for col in range(n):
            if col in columns or row + col in diagonals or row - col in diagonals:
                continue
            columns.add(col)
            diagonals.add(row + col)
            diagonals.add(row - col)
            count += search(row + 1)
            columns.discard(col)
            diagonals.discard(row + col)
            diagonals.discard(row - col)
        return count

    return search(0)
