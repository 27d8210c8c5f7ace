def promising(x):
    if x == 0:
        return True
    for i in range(x):
        if row[x] == row[i]:
            return False
        if abs(row[x] - row[i]) == abs(x - i):
            return False
        return True


def n_queens(x, n):
    global result
    if x == n:
        result += 1
    else:
        for i in range(n):
            row[x] = i  # (x, i)에 퀸을 놓는다
            if promising(x):
                n_queens(x + 1, n)


def solution(n):
    global row, result
    row = [0] * n
    result = 0
    n_queens(0, n)
    return result
