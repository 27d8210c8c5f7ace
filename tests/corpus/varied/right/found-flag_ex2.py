def solve(n):
    board, answer = [], []
    def dfs(row):
        if answer:
            return
        if row == n:
            answer.extend(board)
            return
        for col in range(n):
            if all(c != col and abs(c - col) != row - r for r, c in enumerate(board)):
                board.append(col)
                dfs(row + 1)
                board.pop()
    dfs(0)
    return answer
