"""A piece is a square of the tour: (row, column)."""

from __future__ import annotations


def conflict(
    args: list[int], pieces: list[tuple[int, ...]], piece: tuple[int, ...]
) -> dict[str, str] | None:
    (height, width, *start), (row, col) = args, piece
    if not (0 <= row < height and 0 <= col < width):
        return {"en": "that square is off the board.", "ko": "보드 바깥이에요."}
    if piece in pieces:
        return {"en": "the knight has been there.", "ko": "이미 지나온 칸이에요."}
    if not pieces and list(piece) != start:
        return {"en": "the tour starts elsewhere.", "ko": "출발하는 칸이 아니에요."}
    if pieces and abs((row - pieces[-1][0]) * (col - pieces[-1][1])) != 2:
        return {"en": "that is no knight's move.", "ko": "나이트는 그렇게 움직이지 않아요."}
    return None


def check(
    args: list[int], answer: list[list[int]] | None, expected: object
) -> dict[str, str] | None:
    if answer is None:
        return None if expected is None else {"en": "there is a tour.", "ko": "길이 있어요."}
    tour = [tuple(square) for square in answer]
    if len(tour) != args[0] * args[1] or any(len(square) != 2 for square in tour):
        return {"en": "a tour has every square once.", "ko": "모든 칸을 한 번씩 지나야 해요."}
    reasons = (conflict(args, tour[:at], square) for at, square in enumerate(tour))
    return next(filter(None, reasons), None)


def draw(args: list[int], pieces: list[tuple[int, int]]) -> list[list[object]]:
    numbers = {square: number for number, square in enumerate(pieces, 1)}
    return [[numbers.get((row, col), ".") for col in range(args[1])] for row in range(args[0])]
