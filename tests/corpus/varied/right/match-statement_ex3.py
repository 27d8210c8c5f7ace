def solve(n):
    placed, frames = 0, [([], 0)]
    while True:
        match frames:
            case []:
                return placed
            case [*_, (board, _)] if len(board) == n:
                return placed
            case [*below, (_, col)] if col == n:
                frames = below
            case [*below, (board, col)]:
                frames = [*below, (board, col + 1)]
                if all(c != col and abs(c - col) != len(board) - r for r, c in enumerate(board)):
                    placed += 1
                    frames = [*frames, (board + [col], 0)]
