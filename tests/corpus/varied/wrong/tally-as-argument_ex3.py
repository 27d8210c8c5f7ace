def attacked(queens, row, col):
    for r, c in enumerate(queens):
        if c == col or abs(c - col) == row - r:
            return True
    return False


def search(n, queens, tally):
    if len(queens) == n:
        return True
    for col in range(n):
        if not attacked(queens, len(queens), col):
            queens.append(col)
            tally += 1
            if search(n, queens, tally):
                return True
            queens.pop()
    return False


def solve(n):
    tally = 0
    search(n, [], tally)
    return tally
