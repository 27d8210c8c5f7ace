import grader


def solve(n):
    board = []
    placements = 0

    def place(row):
        nonlocal placements
        if row == n:
            return True
        for col in range(n):
            if col in board or (board and abs(board[-1] - col) == 1):
                continue
            board.append(col)
            placements += 1
            grader.place(row, col)
            if place(row + 1):
                return True
            grader.remove(row, board.pop())
        return False

    place(0)
    return placements
