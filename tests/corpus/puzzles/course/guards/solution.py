import grader


def solve(yard, k):
    cells = [(r, c) for r, line in enumerate(yard) for c, mark in enumerate(line) if mark == "."]
    guards = []

    def post(first):
        if len(guards) == k:
            return True
        for at in range(first, len(cells)):
            row, col = cells[at]
            if all(abs(row - r) > 1 or abs(col - c) > 1 for r, c in guards):
                grader.place(row, col)
                guards.append((row, col))
                if post(at + 1):
                    return True
                guards.pop()
                grader.remove(row, col)
        return False

    return guards if post(0) else None
