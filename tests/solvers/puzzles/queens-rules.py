def conflict(args, pieces, piece):
    row, col = piece
    for other_row, other_col in pieces:
        if other_col == col:
            return "a queen is in that column."
        if abs(other_row - row) == abs(other_col - col):
            return "a queen is on that diagonal."
    return None
