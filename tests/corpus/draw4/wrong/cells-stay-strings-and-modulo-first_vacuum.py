def simulate(board, row, col, d):
    delta = [[-1, 0], [0, 1], [1, 0], [0, -1]]
    result = 0
    running = True
    while running:
        if board[row][col] == 0:
            board[row][col] = -1
            result = result + 1

        dirty = 0
        for a, b in delta:
            if board[row + a][col + b] == 0:
                dirty = dirty + 1

        if dirty == 0:
            rear = d + 2 % 4
            row = row + delta[rear][0]
            col = col + delta[rear][1]
            if board[row][col] == 1:
                running = False
        else:
            d = 3 if d == 0 else d - 1
            if board[row + delta[d][0]][col + delta[d][1]] == 0:
                row = row + delta[d][0]
                col = col + delta[d][1]
    return result


height, width = map(int, input().split())
r, c, d = map(int, input().split())
board = [input().split() for _ in range(height)]
print(simulate(board, r, c, d))
