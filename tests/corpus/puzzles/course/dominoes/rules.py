"""A piece is a domino's two cells, each as row * columns + column."""


def floor(text):
    words = text.split()
    return int(words[0]), int(words[1]), "".join(words[2:])


def conflict(args, pieces, piece):
    rows, columns, cells = floor(args)
    first, second = piece
    if not 0 <= first < second < rows * columns:
        return "those are not two cells of the floor, with the smaller one first."
    beside = second == first + 1 and second % columns != 0
    if not beside and second != first + columns:
        return "the two cells do not share a side."
    for cell in piece:
        if cells[cell] == "#":
            return f"cell {cell} is a pillar."
        if any(cell in other for other in pieces):
            return f"cell {cell} is already covered."
    return None


def draw(args, pieces):
    rows, columns, cells = floor(args)
    shown = list(cells)
    for index, piece in enumerate(pieces):
        for cell in piece:
            if 0 <= cell < len(shown):
                shown[cell] = chr(ord("a") + index % 26)
    return [shown[row * columns:(row + 1) * columns] for row in range(rows)]
