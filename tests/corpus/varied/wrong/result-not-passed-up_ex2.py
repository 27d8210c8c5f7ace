def find(row, cols, n):
    if row == n:
        return list(cols)
    for col in range(n):
        if any(c == col or abs(c - col) == row - r for r, c in enumerate(cols)):
            continue
        cols.append(col)
        find(row + 1, cols, n)
        cols.pop()
    return None

def solve(n):
    return find(0, [], n)
