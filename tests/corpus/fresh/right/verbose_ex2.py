"""N-Queens, with my debugging left in."""
import logging
import time
from copy import deepcopy

log = logging.getLogger(__name__)


def show(board):
    return "\n".join(" ".join("Q" if v else "." for v in line) for line in board)


def diagonal(board, r, c, sign):
    return [line[c + sign * (r - y)] for y, line in enumerate(board) if 0 <= c + sign * (r - y) < len(board)]


def step(board):
    r = sum(map(sum, board))
    log.debug("\n%s", show(board))
    if r == len(board):
        return board
    for c, column in enumerate(zip(*board)):
        if 1 in [*column, *diagonal(board, r, c, 1), *diagonal(board, r, c, -1)]:
            continue
        child = deepcopy(board)
        child[r][c] = 1
        done = step(child)
        if done:
            return done


def solve(n):
    began = time.perf_counter()
    board = step([[0] * n for _ in range(n)])
    print("took", time.perf_counter() - began)
    return [line.index(1) for line in board] if board else []


if __name__ == "__main__":
    print(solve(8))
