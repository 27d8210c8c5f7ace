def conflict(args, pieces, piece):
    n, (seat, number) = int(args), piece
    if seat != len(pieces) or not 1 <= number <= n:
        return "that is not the next seat, or not one of the numbers."
    if not pieces:
        return None if number == 1 else "a ring starts with 1."
    if any(number == other for _, other in pieces):
        return f"{number} is in the ring already."
    if number + pieces[-1][1] not in (3, 5, 7, 11, 13, 17, 19):
        return f"{pieces[-1][1]} + {number} is no prime."
    return None
