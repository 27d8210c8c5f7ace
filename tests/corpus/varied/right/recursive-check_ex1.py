def safe(board, col, gap=1):
    if not board:
        return True
    if board[-1] == col or abs(board[-1] - col) == gap:
        return False
    return safe(board[:-1], col, gap + 1)

def across(n, board, cols):
    if not cols:
        return 0
    here = down(n, board + cols[:1]) if safe(board, cols[0]) else 0
    return here + across(n, board, cols[1:])

def down(n, board):
    return 1 if len(board) == n else across(n, board, list(range(n)))

def solve(n):
    return down(n, [])
