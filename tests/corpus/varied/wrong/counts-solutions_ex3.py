def solve(n):
    cols, sums, diffs = set(), set(), set()
    count = 0

    def go(row):
        nonlocal count
        if row == n:
            count += 1
            return True
        for col in range(n):
            if col in cols or row + col in sums or row - col in diffs:
                continue
            cols.add(col); sums.add(row + col); diffs.add(row - col)
            if go(row + 1):
                return True
            cols.remove(col); sums.remove(row + col); diffs.remove(row - col)
        return False

    go(0)
    return count
