placed = 0


def nqueens(cols, n):
    global placed
    if len(cols) == n:
        return
    for c in range(n):
        if all(c != k and abs(c - k) != len(cols) - i for i, k in enumerate(cols)):
            placed += 1
            if nqueens(cols + [c], n):
                return True
    return False


def solve(n):
    global placed
    placed = 0
    nqueens([], n)
    return placed
