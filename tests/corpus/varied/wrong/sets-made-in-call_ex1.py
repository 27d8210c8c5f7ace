def count(row, n):
    cols, up, down = set(), set(), set()
    if row == n:
        return 1
    total = 0
    for c in range(n):
        if c not in cols and row + c not in up and row - c not in down:
            cols.add(c)
            up.add(row + c)
            down.add(row - c)
            total += count(row + 1, n)
            cols.remove(c)
            up.remove(row + c)
            down.remove(row - c)
    return total

def solve(n):
    return count(0, n)
