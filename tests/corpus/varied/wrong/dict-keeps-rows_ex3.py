def solve(n):
    at = {}
    count = [0]

    def clear(row, col):
        return all(c != col and abs(c - col) != abs(r - row) for r, c in at.items())

    def place(row):
        if row == n:
            return True
        for col in range(n):
            if clear(row, col):
                at[row] = col
                count[0] += 1
                if place(row + 1):
                    return True
        return False

    place(0)
    return count[0]
