from grader import place, remove


def solutions(n, board=()):
    if len(board) == n:
        yield board
    for col in range(n if len(board) < n else 0):
        if all(c != col and abs(c - col) != len(board) - r for r, c in enumerate(board)):
            place(len(board), col)
            yield from solutions(n, board + (col,))
            remove(len(board), col)


def solve(n):
    return next(solutions(n), None)


print(solve(8))
