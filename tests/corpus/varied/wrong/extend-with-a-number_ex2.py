def solve(n):
    def place(cols):
        row = len(cols)
        if row == n:
            return cols
        for col in range(n):
            if all(col != c and abs(col - c) != row - r for r, c in enumerate(cols)):
                found = place(cols + col)
                if found:
                    return found
        return None

    return place([])
