def solve(n):
    def visit(queens):
        if len(queens) == n:
            return 1
        total = 0
        for col in range(n):
            if all(c != col and abs(c - col) != len(queens) - r for r, c in enumerate(queens)):
                total += yield queens + [col]
        return total

    frames, value = [visit([])], None
    while frames:
        try:
            frames.append(visit(frames[-1].send(value)))
            value = None
        except StopIteration as end:
            frames.pop()
            value = end.value
    return value
