"""A piece is (person, hat). Learners are handed this file.

With no `check`, the output has to be the solution's.
"""


def conflict(args, pieces, piece):
    """None if `piece` may go down after `pieces`, or else why not. `args` is the input's text."""
    n, (person, hat) = int(args), piece
    if person != len(pieces) + 1 or person > n or not 1 <= hat <= n:
        return "that is not the next person, or not one of the hats."
    if hat == person:
        return f"hat {hat} is their own."
    if any(hat == other for _, other in pieces):
        return f"hat {hat} is already given."
    return None
