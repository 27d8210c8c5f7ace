"""A piece is (position, number). Learners are handed this file."""


def conflict(args, pieces, piece):
    """None if `piece` may go down after `pieces`, or else why not."""
    (numbers, gap), (position, number) = args, piece
    if position != len(pieces) or number not in numbers:
        return "that is not the next position, or not one of the numbers."
    if any(number == other for _, other in pieces):
        return f"{number} is already in the row."
    if pieces and abs(number - pieces[-1][1]) < gap:
        return f"{number} is too close to {pieces[-1][1]}."
    return None


def check(args, answer, expected):
    """None if the answer will do, or else why not."""
    if answer is None:
        return None if expected is None else "there is such a row."
    if len(answer) != len(args[0]):
        return "the row has to hold every number once."
    pieces = list(enumerate(answer))
    reasons = (conflict(args, pieces[:at], piece) for at, piece in enumerate(pieces))
    return next(filter(None, reasons), None)


def draw(args, pieces):
    """The pieces as rows of cells."""
    return [[number for _, number in pieces] + ["."] * (len(args[0]) - len(pieces))]
