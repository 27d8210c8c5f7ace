def solve(n):
    todo = [[]]
    while todo:
        cols = todo.pop(0)
        if len(cols) == n:
            return cols
        row = len(cols)
        for c in range(n):
            if all(c != k and abs(c - k) != row - i for i, k in enumerate(cols)):
                todo.append(cols + [c])
    return None
