def conflict(placed, col):
    for i in range(len(placed)):
        if placed[i] == col:
            return True
        if abs(placed[i] - col) == len(placed) - i:
            return True
    return False


def find(n, placed):
    # 다 놓았으면 끝
    if len(placed) == n:
        return placed
    for col in range(n):
        if not conflict(placed, col):
            return find(n, placed + [col])
    return None


def solve(n):
    return find(n, [])
