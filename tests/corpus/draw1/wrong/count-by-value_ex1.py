def is_ok(queens, col):
    row = len(queens)
    for r, c in enumerate(queens):
        if c == col or abs(c - col) == row - r:
            return False
    return True


def backtrack(n, queens, count):
    if len(queens) == n:
        count += 1
        return
    for col in range(n):
        if is_ok(queens, col):
            queens.append(col)
            backtrack(n, queens, count)
            queens.pop()


def solve(n):
    count = 0
    backtrack(n, [], count)
    return count
