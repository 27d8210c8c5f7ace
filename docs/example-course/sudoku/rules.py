"""A piece is (cell, digit). Cells are numbered from 0, along the rows."""

from __future__ import annotations

GROUPS = [
    ("row", "행", [[row * 4 + k for k in range(4)] for row in range(4)]),
    ("column", "열", [[k * 4 + col for k in range(4)] for col in range(4)]),
    ("box", "상자", [[first + k for k in (0, 1, 4, 5)] for first in (0, 2, 8, 10)]),
]


def cells_of(args: list[list[list[int]]], pieces: list[tuple[int, int]]) -> list[int]:
    cells = [digit for line in args[0] for digit in line]
    for cell, digit in pieces:
        cells[cell] = digit
    return cells


def conflict(
    args: list[list[list[int]]], pieces: list[tuple[int, int]], piece: tuple[int, int]
) -> dict[str, str] | None:
    cells, (cell, digit) = cells_of(args, pieces), piece
    if not (0 <= cell < 16 and 1 <= digit <= 4) or cells[cell]:
        return {
            "en": "only 1 to 4 may go down, and only in an empty cell.",
            "ko": "빈칸에 1부터 4까지만 쓸 수 있어요.",
        }
    for name, korean, groups in GROUPS:
        if any(cells[other] == digit for group in groups if cell in group for other in group):
            return {
                "en": f"cell {cell} has a {digit} in its {name} already.",
                "ko": f"{cell}번 칸의 {korean}에 같은 숫자({digit})가 이미 있어요.",
            }
    return None


def check(
    args: list[list[list[int]]], answer: list[list[int]] | None, expected: object
) -> dict[str, str] | None:
    if answer is None:
        return (
            None
            if expected is None
            else {"en": "the grid can be filled.", "ko": "채울 수 있는 격자예요."}
        )
    given, filled = cells_of(args, []), cells_of([answer], [])
    if [len(line) for line in answer] != [4] * 4 or any(
        old not in (0, new) for old, new in zip(given, filled)
    ):
        return {"en": "that is not the grid that was given.", "ko": "주어진 격자와 달라요."}
    pieces = [(cell, digit) for cell, digit in enumerate(filled) if not given[cell]]
    reasons = (conflict(args, pieces[:at], piece) for at, piece in enumerate(pieces))
    return next(filter(None, reasons), None)


def draw(args: list[list[list[int]]], pieces: list[tuple[int, int]]) -> list[list[object]]:
    cells = cells_of(args, pieces)
    return [[digit or "." for digit in cells[at : at + 4]] for at in range(0, 16, 4)]
