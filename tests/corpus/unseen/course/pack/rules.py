def conflict(args, pieces, piece):
    (weights, rooms), (item, bag) = args, piece
    if not (0 <= item < len(weights) and 0 <= bag < len(rooms)):
        return "there is no such item or bag."
    if item in dict(pieces):
        return "that item is packed already."
    if weights[item] + sum(weights[i] for i, b in pieces if b == bag) > rooms[bag]:
        return "the bag has no room for it."
    return None


def check(args, answer, expected):
    if answer is None:
        return None if expected is None else "it can be done."
    if len(answer) != len(args[0]):
        return "every item needs one bag."
    pieces = list(enumerate(answer))
    reasons = (conflict(args, pieces[:at], piece) for at, piece in enumerate(pieces))
    return next(filter(None, reasons), None)
