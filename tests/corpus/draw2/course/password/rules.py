"""A piece is (position, letter), with a = 0. The output has to be the solution's."""


def conflict(args, pieces, piece):
    words = args.split()
    length, codes = int(words[0]), [ord(w) - ord("a") for w in words[2:]]
    position, letter = piece
    if position != len(pieces) or position >= length:
        return f"position {position} is not the next."
    if letter not in codes:
        return "that letter is not one of those given."
    if pieces and letter <= pieces[-1][1]:
        return "that letter does not come after the one before it."
    return None
