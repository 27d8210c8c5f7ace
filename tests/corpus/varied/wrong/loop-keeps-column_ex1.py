def ok(q, row):
    return all(q[r] != q[row] and abs(q[r] - q[row]) != row - r for r in range(row))

def solve(n):
    q = [-1] * n
    row = count = 0
    while row >= 0:
        q[row] += 1
        if q[row] >= n:
            row -= 1
        elif ok(q, row):
            if row == n - 1:
                count += 1
            else:
                row += 1
    return count
