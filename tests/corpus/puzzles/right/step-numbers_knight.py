JUMPS = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]


def solve(height, width, row, col):
    board = [[-1] * width for _ in range(height)]
    board[row][col] = 0

    def tour(r, c, step):
        if step == height * width:
            return True
        for dr, dc in JUMPS:
            y, x = r + dr, c + dc
            if 0 <= y < height and 0 <= x < width and board[y][x] == -1:
                board[y][x] = step
                if tour(y, x, step + 1):
                    return True
                board[y][x] = -1
        return False

    if not tour(row, col, 1):
        return None
    squares = [(r, c) for r in range(height) for c in range(width)]
    return sorted(squares, key=lambda square: board[square[0]][square[1]])
