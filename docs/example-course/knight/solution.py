import grader

MOVES = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def solve(height, width, row, col):
    tour = []

    def visit(row, col):
        grader.place(row, col)
        tour.append((row, col))
        if len(tour) == height * width:
            return True
        for down, right in MOVES:
            next_row, next_col = row + down, col + right
            is_on_board = 0 <= next_row < height and 0 <= next_col < width
            if is_on_board and (next_row, next_col) not in tour and visit(next_row, next_col):
                return True
        tour.pop()
        grader.remove(row, col)
        return False

    return tour if visit(row, col) else None
