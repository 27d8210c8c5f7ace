def safe(queens, col):
    row = len(queens)
    for r, c in enumerate(queens):
        if c == col:
            return False
        if row - r == abs(col - c):
            return False
    return True


def search(n, queens, count):
    if len(queens) == n:
        return count + 1
    for col in range(n):
        if safe(queens, col):
            queens.append(col)
            search(n, queens, count)
            queens.pop()
    return count


def solve(n):
    return search(n, [], 0)
