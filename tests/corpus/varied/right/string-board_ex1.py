def fits(rows, line):
    col = line.index("Q")
    for back, earlier in enumerate(reversed(rows), 1):
        if abs(earlier.index("Q") - col) in (0, back):
            return False
    return True

def solve(n):
    lines = ["." * i + "Q" + "." * (n - i - 1) for i in range(n)]
    def grow(rows):
        if len(rows) == n:
            return 1
        found = 0
        for line in lines:
            if fits(rows, line):
                found += grow(rows + [line])
        return found
    return grow([])
