def solve(n):
    cols, up, down = set(), set(), set()
    placed = [0]
    done = False

    def finish():
        done = True

    def go(row):
        if row == n:
            finish()
            return
        for col in range(n):
            if col in cols or row + col in up or row - col in down:
                continue
            cols.add(col)
            up.add(row + col)
            down.add(row - col)
            placed[0] += 1
            go(row + 1)
            if done:
                return
            cols.remove(col)
            up.remove(row + col)
            down.remove(row - col)

    go(0)
    return placed[0]
