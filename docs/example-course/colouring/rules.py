"""A piece is (vertex, colour)."""

from __future__ import annotations

from typing import Any


def conflict(
    args: list[Any], pieces: list[tuple[int, int]], piece: tuple[int, int]
) -> dict[str, str] | None:
    (n, edges, k), (vertex, colour) = args, piece
    if not (0 <= vertex < n and 1 <= colour <= k):
        return {"en": "there is no such vertex or colour.", "ko": "그런 정점이나 색은 없어요."}
    for other, its_colour in pieces:
        if other == vertex:
            return {"en": "that vertex has a colour already.", "ko": "이미 칠한 정점이에요."}
        if its_colour == colour and ([other, vertex] in edges or [vertex, other] in edges):
            return {"en": "a neighbour has that colour.", "ko": "이웃이 같은 색이에요."}
    return None


def check(args: list[Any], answer: list[int] | None, expected: object) -> dict[str, str] | None:
    if answer is None:
        return None if expected is None else {"en": "it can be done.", "ko": "칠할 수 있어요."}
    if len(answer) != args[0]:
        return {"en": "each vertex needs one colour.", "ko": "정점마다 색이 하나씩 있어야 해요."}
    pieces = list(enumerate(answer))
    reasons = (conflict(args, pieces[:at], piece) for at, piece in enumerate(pieces))
    return next(filter(None, reasons), None)


def draw(args: list[Any], pieces: list[tuple[int, int]]) -> list[list[object]]:
    colours = dict(pieces)
    return [list(range(args[0])), [colours.get(vertex, ".") for vertex in range(args[0])]]
