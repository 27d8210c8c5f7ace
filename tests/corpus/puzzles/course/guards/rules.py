def conflict(args, pieces, piece):
    yard, (row, col) = args[0], piece
    if not (0 <= row < len(yard) and 0 <= col < len(yard[0])) or yard[row][col] != ".":
        return "that is no free cell."
    if any(abs(row - r) <= 1 and abs(col - c) <= 1 for r, c in pieces):
        return "it touches another guard."
    return None


def check(args, answer, expected):
    if answer is None:
        return None if expected is None else "it can be done."
    if len(answer) != args[1] or any(len(cell) != 2 for cell in answer):
        return f"there have to be {args[1]} guards."
    cells = [tuple(cell) for cell in answer]
    reasons = (conflict(args, cells[:at], cell) for at, cell in enumerate(cells))
    return next(filter(None, reasons), None)


def draw(args, pieces):
    grid = [list(line) for line in args[0]]
    for row, col in pieces:
        grid[row][col] = "G"
    return grid
