def solve(n):
    col = [False] * n
    rise = [False] * n
    fall = [False] * n
    moves = 0

    def go(r):
        nonlocal moves
        if r == n:
            return True
        for c in range(n):
            if not (col[c] or rise[r + c] or fall[r - c + n - 1]):
                col[c] = rise[r + c] = fall[r - c + n - 1] = True
                moves += 1
                if go(r + 1):
                    return True
                col[c] = rise[r + c] = fall[r - c + n - 1] = False
        return False

    go(0)
    return moves
