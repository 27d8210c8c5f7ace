def solve(n):
    queens, kept = [], []

    def fill():
        if len(queens) == n:
            kept.append(queens)
        for col in range(n):
            if kept:
                return
            if all(abs(col - c) not in (0, len(queens) - r) for r, c in enumerate(queens)):
                queens.append(col)
                fill()
                queens.pop()

    fill()
    return kept[0] if kept else None
