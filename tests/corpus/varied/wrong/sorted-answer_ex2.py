def solve(n):
    used = []

    def go(row):
        if row == n:
            return True
        for col in range(n):
            if all(col != c and abs(col - c) != row - r for r, c in enumerate(used)):
                used.append(col)
                if go(row + 1):
                    return True
                used.pop()
        return False

    if go(0):
        return sorted(used)
    return None
