"""A piece is (row, col). The output has to be the solution's."""


def conflict(args, pieces, piece):
    board = args.split()[2:]
    row, col = piece
    if not (0 <= row < len(board) and 0 <= col < len(board[0])):
        return "that cell is off the board."
    if not pieces:
        return None if (row, col) == (0, 0) else "the walk starts at the top left."
    if abs(row - pieces[-1][0]) + abs(col - pieces[-1][1]) != 1:
        return "that cell is not next to the last one."
    if any(board[r][c] == board[row][col] for r, c in pieces):
        return f"the letter {board[row][col]} is already on the walk."
    return None


def draw(args, pieces):
    board = args.split()[2:]
    return [
        [f"[{ch}]" if (r, c) in pieces else ch for c, ch in enumerate(line)]
        for r, line in enumerate(board)
    ]
