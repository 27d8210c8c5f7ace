def solve(n):
    used = [False] * n
    slash = [False] * (2 * n)
    back = [False] * (2 * n)
    moves = 0

    def go(r):
        nonlocal moves
        if r == n:
            return True
        for c in range(n):
            if used[c] or slash[r + c] or back[r - c + n]:
                continue
            used[c] = slash[r + c] = back[r - c + n] = True
            moves += 1
            if go(r + 1):
                return True
            used[c] = slash[r + c] = back[r - c + n] = False
            moves -= 1
        return False

    go(0)
    return moves
