from functools import partial, reduce

def step(n, board, total, col):
    if any(c == col or abs(c - col) == len(board) - r for r, c in enumerate(board)):
        return total
    return total + ways(n, board + (col,))

def ways(n, board):
    return 1 if len(board) == n else reduce(partial(step, n, board), range(n), 0)

def solve(n):
    return ways(n, ())
