def conflict(args, pieces, piece):
    (n, k), (position, number) = map(int, args.split()), piece
    if position != len(pieces) or position >= n or not 1 <= number <= k:
        return "that is not the next position, or not one of the numbers."
    row = [other for _, other in pieces] + [number]
    for length in range(1, len(row) // 2 + 1):
        if row[-length:] == row[-2 * length : -length]:
            return f"a stretch of length {length} comes twice in a row."
    return None
