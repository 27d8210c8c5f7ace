class Found(Exception):
    pass

def solve(n):
    board = {}
    def put(row):
        if row == n:
            raise Found
        for col in range(n):
            if all(board[r] != col and abs(board[r] - col) != row - r for r in range(row)):
                board[row] = col
                put(row + 1)
    try:
        put(0)
    except Found:
        return [board[r] for r in range(n)]
    return None
