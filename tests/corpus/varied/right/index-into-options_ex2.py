def options(n, board):
    row = len(board)
    return [c for c in range(n) if all(b != c and abs(b - c) != row - r for r, b in enumerate(board))]

def search(n, board):
    if len(board) == n:
        return board
    boards = [board + [c] for c in options(n, board)]
    for i in range(len(boards)):
        result = search(n, boards[i])
        if result is not None:
            return result
    return None

def solve(n):
    return search(n, [])
