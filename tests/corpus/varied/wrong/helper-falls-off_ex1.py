def promising(board, row):
    for i in range(row):
        if board[i] == board[row] or abs(board[i] - board[row]) == row - i:
            return False

def solve(n):
    board = [0] * n
    def dfs(row):
        if row == n:
            return 1
        found = 0
        for col in range(n):
            board[row] = col
            if promising(board, row):
                found += dfs(row + 1)
        return found
    return dfs(0)
