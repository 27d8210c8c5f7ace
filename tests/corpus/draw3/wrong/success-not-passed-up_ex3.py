count = 0


def place(row, n, cols, d1, d2):
    global count
    if row == n:
        return True
    for col in range(n):
        if col in cols or row - col in d1 or row + col in d2:
            continue
        cols.append(col)
        d1.add(row - col)
        d2.add(row + col)
        count += 1
        place(row + 1, n, cols, d1, d2)
        cols.pop()
        d1.remove(row - col)
        d2.remove(row + col)
    return False


def solve(n):
    global count
    count = 0
    place(0, n, [], set(), set())
    return count
