def conflict(args, pieces, piece):
    (n, *broken), (move, step) = map(int, args.split()), piece
    if move != len(pieces) or not 1 <= step - (pieces[-1][1] if pieces else 0) <= 3:
        return "that is not 1, 2 or 3 steps further."
    if step > n:
        return "that is past the top."
    return "that step is broken." if step in broken else None
