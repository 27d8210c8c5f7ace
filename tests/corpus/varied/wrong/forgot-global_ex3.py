placements = 0

def place(board, row, n):
    if row == n:
        return True
    for col in range(n):
        if all(board[r] != col and abs(board[r] - col) != row - r for r in range(row)):
            board[row] = col
            placements += 1
            if place(board, row + 1, n):
                return True
    return False

def solve(n):
    place([0] * n, 0, n)
    return placements
