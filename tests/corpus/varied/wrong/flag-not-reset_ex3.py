def solve(n):
    count = 0
    board = [0] * n
    def go(row):
        nonlocal count
        if row == n:
            return True
        clash = False
        for col in range(n):
            for r in range(row):
                if board[r] == col or abs(board[r] - col) == row - r:
                    clash = True
                    break
            if clash:
                continue
            board[row] = col
            count += 1
            if go(row + 1):
                return True
        return False
    go(0)
    return count
