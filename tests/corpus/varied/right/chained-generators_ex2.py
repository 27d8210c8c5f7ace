def add_row(boards, n):
    for board in boards:
        for col in range(n):
            if all(c != col and abs(c - col) != len(board) - r for r, c in enumerate(board)):
                yield board + [col]

def solve(n):
    boards = iter([[]])
    for _ in range(n):
        boards = add_row(boards, n)
    return next(boards, None)
