def can_put(placed, col):
    row = len(placed)
    for r in range(row):
        c = placed[r]
        if c == col:
            return False
        if r + c == row + col or r - c == row - col:
            return False
    return True


def find(n, placed):
    if len(placed) == n:
        return placed
    for col in range(n):
        if can_put(placed, col):
            result = find(n, placed + [col])
            return result
    return None


def solve(n):
    return find(n, [])
