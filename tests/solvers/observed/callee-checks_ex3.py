def solve(n):
    at, placed = [], [0]
    def visit(row, col):
        if any(abs(c - col) in (0, row - r) for r, c in enumerate(at)):
            return False
        at.append(col)
        placed[0] += 1
        if row == n - 1 or any(visit(row + 1, c) for c in range(n)):
            return True
        at.pop()
        return False
    for col in range(n):
        if visit(0, col):
            break
    return placed[0]
