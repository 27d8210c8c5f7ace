count = 0

def can_place(board, r, c):
    n = len(board)
    # 위
    for i in range(r):
        if board[i][c] == 'Q':
            return False
    # 왼쪽 위
    i, j = r - 1, c - 1
    while i >= 0:
        if board[i][j] == 'Q':
            return False
        i -= 1
        j -= 1
    # 오른쪽 위
    i, j = r - 1, c + 1
    while i >= 0 and j < n:
        if board[i][j] == 'Q':
            return False
        i -= 1
        j += 1
    return True

def play(board, r):
    global count
    if r == len(board):
        return True
    for c in range(len(board)):
        if can_place(board, r, c):
            board[r][c] = 'Q'
            count += 1
            if play(board, r + 1):
                return True
            board[r][c] = '.'
    return False

def solve(n):
    global count
    count = 0
    play([['.'] * n for _ in range(n)], 0)
    return count
