n = int(input())
visited = [False] * n
board = [0] * n
result = 0


def crosses(row):
    return any(abs(board[row] - board[i]) == row - i for i in range(row))


def back(row):
    global result
    if row == n:
        result += 1
        return
    for col in range(n):
        if visited[col]:
            continue
        board[row] = col
        if not crosses(row):
            visited[row] = True
            back(row + 1)
            visited[row] = False


back(0)
print(result)
