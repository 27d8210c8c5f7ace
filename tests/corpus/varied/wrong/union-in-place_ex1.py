def count(n, row, cols, sums, diffs):
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if col not in cols and row + col not in sums and row - col not in diffs:
            cols |= {col}
            sums |= {row + col}
            diffs |= {row - col}
            total += count(n, row + 1, cols, sums, diffs)
    return total


def solve(n):
    return count(n, 0, set(), set(), set())
