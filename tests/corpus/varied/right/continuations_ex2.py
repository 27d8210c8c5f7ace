def solve(n):
    def attempt(board, col, retry):
        if len(board) == n:
            return board
        if col == n:
            return retry
        later = lambda: attempt(board, col + 1, retry)
        if any(c == col or abs(c - col) == len(board) - r for r, c in enumerate(board)):
            return later
        return lambda: attempt(board + [col], 0, later)
    step = lambda: attempt([], 0, None)
    while callable(step):
        step = step()
    return step
