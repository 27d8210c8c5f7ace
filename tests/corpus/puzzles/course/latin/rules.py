def filled(grid, pieces):
    cells = [number for row in grid for number in row]
    for cell, number in pieces:
        cells[cell] = number
    return cells


def conflict(args, pieces, piece):
    n, cells, (cell, number) = len(args[0]), filled(args[0], pieces), piece
    if not (0 <= cell < n * n and 1 <= number <= n) or cells[cell]:
        return "only 1 to n may go down, and only in an empty cell."
    row, col = divmod(cell, n)
    if number in cells[row * n : row * n + n]:
        return f"its row has a {number}."
    if number in cells[col::n]:
        return f"its column has a {number}."
    return None


def check(args, answer, expected):
    if answer is None:
        return None if expected is None else "it can be filled."
    given, cells = filled(args[0], []), filled(answer, [])
    if len(cells) != len(given) or any(old not in (0, new) for old, new in zip(given, cells)):
        return "that is not the grid that was given."
    pieces = [(cell, number) for cell, number in enumerate(cells) if not given[cell]]
    reasons = (conflict(args, pieces[:at], piece) for at, piece in enumerate(pieces))
    return next(filter(None, reasons), None)


def draw(args, pieces):
    n, cells = len(args[0]), filled(args[0], pieces)
    return [[number or "." for number in cells[at : at + n]] for at in range(0, n * n, n)]
