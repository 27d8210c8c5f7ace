def solve(n):
    at, row, placed = [-1] * n, 0, 0
    while 0 <= row < n:
        at[row] += 1
        while at[row] < n and any(abs(at[r] - at[row]) in (0, row - r) for r in range(row)):
            at[row] += 1
        if at[row] == n:
            at[row] = -1
            row -= 1
        else:
            placed += 1
            row += 1
    return placed
