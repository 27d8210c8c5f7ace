def solve(yard, k):
    h, w = len(yard), len(yard[0])
    guards = []

    def apart(r, c):
        for y, x in guards:
            if abs(y - r) + abs(x - c) <= 1:
                return False
        return True

    def go(start):
        if len(guards) == k:
            return True
        for pos in range(start, h * w):
            r, c = pos // w, pos % w
            if yard[r][c] == "." and apart(r, c):
                guards.append([r, c])
                if go(pos + 1):
                    return True
                guards.pop()
        return False

    return guards if go(0) else None
