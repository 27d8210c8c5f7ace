def solve(n):
    taken = set()

    def fill(row, down, up):
        if row == n:
            return True
        for col in range(n):
            if col not in taken and row - col not in down and row + col not in up:
                taken.add(col)
                if fill(row + 1, down | {row - col}, up | {row + col}):
                    return True
                taken.remove(col)
        return False

    return list(taken) if fill(0, set(), set()) else None
