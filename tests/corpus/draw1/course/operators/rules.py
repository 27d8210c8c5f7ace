"""A piece is (position, operator): the operator before number `position`, 0 to 3 for + - * /."""


def conflict(args, pieces, piece):
    words = [int(word) for word in args.split()]
    n, counts = words[0], words[-4:]
    position, operator = piece
    if position != len(pieces) + 1 or position >= n or not 0 <= operator < 4:
        return "that is not the next position, or not an operator."
    if sum(other == operator for _, other in pieces) >= counts[operator]:
        return f"no {'+-*/'[operator]} is left."
    return None
