def solve(n):
    col = [False] * n
    d1 = [False] * (2 * n)
    d2 = [False] * (2 * n)
    steps = 0

    def place(r):
        nonlocal steps
        if r == n:
            return
        for c in range(n):
            if not (col[c] or d1[r + c] or d2[r - c + n]):
                col[c] = d1[r + c] = d2[r - c + n] = True
                steps += 1
                if place(r + 1):
                    return True
                # 퀸 회수
                col[c] = d1[r + c] = d2[r - c + n] = False
        return False

    place(0)
    return steps
