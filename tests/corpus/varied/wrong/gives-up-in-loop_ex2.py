def is_safe(board, r, c):
    for i in range(r):
        if board[i] == c or abs(board[i] - c) == r - i:
            return False
    return True


def put(board, r, n):
    if r == n:
        return True
    for c in range(n):
        if is_safe(board, r, c):
            board[r] = c
            if put(board, r + 1, n):
                return True
            else:
                return False
    return False


def solve(n):
    board = [-1] * n
    return board if put(board, 0, n) else []
