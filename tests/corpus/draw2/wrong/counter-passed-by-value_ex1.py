def nqueen(row, n, board, cnt):
    if row == n:
        cnt += 1
        return
    for i in range(n):
        board[row] = i
        ok = True
        for j in range(row):
            if board[j] == i or abs(board[j] - i) == row - j:
                ok = False
                break
        if ok:
            nqueen(row + 1, n, board, cnt)


def solve(n):
    cnt = 0  # 해의 개수
    nqueen(0, n, [0] * n, cnt)
    return cnt
