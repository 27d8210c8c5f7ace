import grader

rows, cols = map(int, input().split())
board = [input().strip() for _ in range(rows)]
seen = set()


def walk(row, col):
    grader.place(row, col)
    seen.add(board[row][col])
    best = len(seen)
    for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
        if 0 <= r < rows and 0 <= c < cols and board[r][c] not in seen:
            best = max(best, walk(r, c))
    seen.remove(board[row][col])
    grader.remove(row, col)
    return best


print(walk(0, 0))
