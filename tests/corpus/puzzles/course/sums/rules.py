def conflict(args, pieces, piece):
    (n, k), (position, number) = map(int, args.split()), piece
    if position != len(pieces) or not 1 <= number <= k:
        return "that is not the next position, or not one of the numbers."
    if pieces and number <= pieces[-1][1]:
        return f"{number} is not above {pieces[-1][1]}."
    if number + sum(other for _, other in pieces) > n:
        return f"the sum is then over {n}."
    return None
