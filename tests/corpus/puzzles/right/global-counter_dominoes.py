n, m = map(int, input().split())
board = [list(input().strip()) for _ in range(n)]
count = 0


def find_empty():
    for r in range(n):
        for c in range(m):
            if board[r][c] == '.':
                return r, c
    return None


def dfs():
    global count
    spot = find_empty()
    if spot is None:
        count += 1
        return
    r, c = spot
    if c + 1 < m and board[r][c + 1] == '.':
        board[r][c] = board[r][c + 1] = 'H'
        dfs()
        board[r][c] = board[r][c + 1] = '.'
    if r + 1 < n and board[r + 1][c] == '.':
        board[r][c] = board[r + 1][c] = 'V'
        dfs()
        board[r][c] = board[r + 1][c] = '.'


dfs()
print(count)
