def solve(n):
    def moves(path):
        for c in range(n):
            if all(q != c and abs(q - c) != len(path) - r for r, q in enumerate(path)):
                yield path + (c,)
    total, stack = 0, [moves(())]
    while stack:
        path = next(stack[-1], None)
        if path is None:
            del stack[-1]
        elif len(path) == n:
            total += 1
        else:
            stack += [moves(path)]
    return total
