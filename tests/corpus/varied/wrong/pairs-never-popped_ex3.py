moves = 0


def search(path, row, n):
    global moves
    if row == n:
        return True
    for col in range(n):
        if all(c != col and abs(c - col) != row - r for r, c in path):
            path.append((row, col))
            moves += 1
            if search(path, row + 1, n):
                return True
    return False


def solve(n):
    search([], 0, n)
    return moves
