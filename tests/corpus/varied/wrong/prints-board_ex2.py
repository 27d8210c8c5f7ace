def solve(n):
    board = []

    def dfs():
        if len(board) == n:
            return True
        for col in range(n):
            if all(col != c and abs(col - c) != len(board) - r for r, c in enumerate(board)):
                board.append(col)
                if dfs():
                    return True
                board.pop()
        return False

    if dfs():
        print(board)
