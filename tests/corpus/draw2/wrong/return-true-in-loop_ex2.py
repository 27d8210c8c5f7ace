def check(pos, row, col):
    if row == 0:
        return True
    for i in range(row):
        if pos[i] == col or abs(pos[i] - col) == row - i:
            return False
        else:
            return True


def find(pos, row, n):
    if row == n:
        return True
    for col in range(n):
        if check(pos, row, col):
            pos[row] = col
            if find(pos, row + 1, n):
                return True
            pos[row] = -1
    return False


def solve(n):
    pos = [-1] * n
    return pos if find(pos, 0, n) else []
