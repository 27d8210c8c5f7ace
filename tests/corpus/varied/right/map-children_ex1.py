def children(n, board):
    row = len(board)
    taken = {c + d * (row - r) for r, c in enumerate(board) for d in (-1, 0, 1)}
    return [board + [c] for c in range(n) if c not in taken]

def solve(n):
    def count(board):
        if len(board) == n:
            return 1
        return sum(map(count, children(n, board)))
    return count([])
