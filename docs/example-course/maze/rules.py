"""A piece is a cell of the route: (row, column)."""

from __future__ import annotations


def conflict(
    args: list[list[str]], pieces: list[tuple[int, ...]], piece: tuple[int, ...]
) -> dict[str, str] | None:
    (maze,), (row, col) = args, piece
    if not (0 <= row < len(maze) and 0 <= col < len(maze[0])):
        return {"en": "that cell is outside the maze.", "ko": "미로 바깥이에요."}
    if maze[row][col] == "#":
        return {"en": "that cell is a wall.", "ko": "그 칸은 벽이에요."}
    if piece in pieces:
        return {"en": "the route has been there.", "ko": "이미 지나온 칸이에요."}
    if not pieces and piece != (0, 0):
        return {"en": "a route starts at (0, 0).", "ko": "길은 (0, 0)에서 시작해요."}
    if pieces and abs(row - pieces[-1][0]) + abs(col - pieces[-1][1]) != 1:
        return {"en": "that cell is not next to the last.", "ko": "바로 앞 칸과 붙어 있지 않아요."}
    return None


def check(
    args: list[list[str]], answer: list[list[int]] | None, expected: object
) -> dict[str, str] | None:
    if answer is None:
        return None if expected is None else {"en": "there is a route.", "ko": "길이 있어요."}
    route, exit_cell = [tuple(cell) for cell in answer], (len(args[0]) - 1, len(args[0][0]) - 1)
    if route[-1:] != [exit_cell] or any(len(cell) != 2 for cell in route):
        return {"en": "that is no route to the exit.", "ko": "출구까지 가는 길이 아니에요."}
    reasons = (conflict(args, route[:at], cell) for at, cell in enumerate(route))
    return next(filter(None, reasons), None)


def draw(args: list[list[str]], pieces: list[tuple[int, int]]) -> list[list[str]]:
    grid = [list(line) for line in args[0]]
    for row, col in pieces:
        grid[row][col] = "o"
    return grid
