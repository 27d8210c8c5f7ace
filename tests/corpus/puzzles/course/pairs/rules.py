"""A piece is (number, cell of its left copy)."""


def cells(piece):
    number, cell = piece
    return {cell, cell + number + 1}


def conflict(args, pieces, piece):
    numbers = args[0]
    number, cell = piece
    if number not in numbers:
        return f"{number} is not one of the numbers."
    if cell < 0 or cell + number + 1 >= 2 * len(numbers):
        return "the pair does not fit in the row."
    for other in pieces:
        if other[0] == number:
            return f"{number} is already in the row."
        shared = cells(other) & cells(piece)
        if shared:
            return f"cell {min(shared)} is already filled."
    return None


def check(args, answer, expected):
    numbers = args[0]
    if answer is None:
        return None if expected is None else "there is a solution."
    if len(answer) != 2 * len(numbers):
        return f"the row has {len(answer)} cells."
    for number in numbers:
        at = [cell for cell, value in enumerate(answer) if value == number]
        if len(at) != 2:
            return f"{number} appears {len(at)} times."
        if at[1] - at[0] - 1 != number:
            return f"{at[1] - at[0] - 1} cells lie between the copies of {number}."
    return None


def draw(args, pieces):
    row = ["."] * (2 * len(args[0]))
    for piece in pieces:
        for cell in cells(piece):
            if 0 <= cell < len(row):
                row[cell] = piece[0]
    return [row]
