"""Puts the grader's questions to an author's rules. `runner::rules` is the other half.

Each line of standard input is a question. The one reply goes to the channel.
"""

from __future__ import annotations

import json
import os
import signal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator, NoReturn

    Piece = tuple[int, int]
    Grid = list[list[str]]

FILE = "rules.txt"
MOST_CELLS, LONGEST_CELL, LONGEST_REASON = 40, 8, 400
NO_PIECE, MAY_BE_TRY = 0, 2

rules: dict[str, Any] = {}


def reply(kind: str, body: object) -> NoReturn:
    place = os.environ["GRADE_CHANNEL"]
    with open(int(place) if place.isdigit() else place, "w", encoding="ascii") as channel:
        channel.write(json.dumps({kind: body}))
    os._exit(0)


def line_of(name: str) -> int:
    """The line on which one of the rules' functions starts."""
    return getattr(getattr(rules[name], "__code__", None), "co_firstlineno", 0)


def call(name: str, *arguments: object) -> Any:
    try:
        return rules[name](*arguments)
    except TypeError as error:
        # A function with other parameters fails before it has a frame of its own.
        vars(error)["lineno"] = line_of(name)
        raise


def reason(name: str, *arguments: object) -> dict[str, str] | None:
    said = call(name, *arguments)
    if said is None:
        return None
    texts = {"en": said} if isinstance(said, str) else said
    is_table = isinstance(texts, dict) and "en" in texts and set(texts) <= {"en", "ko"}
    if not (is_table and all(isinstance(text, str) and text for text in texts.values())):
        reply("bad-reason", {"line": line_of(name), "message": ascii(said)})
    return {key: printable(text[:LONGEST_REASON]) for key, text in texts.items()}


def printable(text: str) -> str:
    return text.encode("utf-8", "replace").decode()


def picture(args: object, pieces: list[Piece], may_fail: bool) -> Grid | None:
    """The drawing. One that holds an illegal piece `may_fail`, since that piece may be anywhere."""
    try:
        rows = call("draw", args, pieces[:])
    except Exception:
        if may_fail:
            return None
        raise
    is_grid = isinstance(rows, (list, tuple)) and all(
        isinstance(row, (list, tuple, str)) for row in rows
    )
    grid = [[printable(str(cell)) for cell in row] for row in rows] if is_grid else []
    is_small = max([len(grid), *map(len, grid)]) <= MOST_CELLS
    if is_grid and is_small and all(len(cell) <= LONGEST_CELL for row in grid for cell in row):
        return grid
    return None if may_fail else reply("bad-drawing", {"line": line_of("draw")})


def played(turns: list[int]) -> Iterator[tuple[list[Piece], Piece | None, bool]]:
    """For each turn: the pieces that stand, the one that goes down, and whether it may be a try."""
    pieces: list[Piece] = []
    for at in range(0, len(turns), 4):
        kept, sort, first, second = turns[at : at + 4]
        del pieces[kept:]
        yield pieces, None if sort == NO_PIECE else (first, second), sort == MAY_BE_TRY
        if sort != NO_PIECE:
            pieces.append((first, second))


def of_answer(about: dict[str, Any]) -> dict[str, Any]:
    if "check" not in rules or about["answers"] is None:
        return {}
    try:
        objection = reason("check", about["args"], *about["answers"])
    except Exception:
        if about["is_odd"]:
            return {"accepts": False}
        raise
    return {"accepts": objection is None, "objection": objection}


def of_steps(args: object, turns: list[int]) -> dict[str, Any]:
    ruling: dict[str, Any] = {"tries": []}
    for index, (pieces, piece, may_be_try) in enumerate(played(turns)):
        said = reason("conflict", args, pieces[:], piece) if piece and "conflict" in rules else None
        if said and may_be_try:
            ruling["tries"].append(index)
        elif said:
            ruling["illegal"] = [index, said]
        if "illegal" in ruling or index == len(turns) // 4 - 1:
            return {**ruling, "drawing": drawing(args, pieces, piece, said is not None)}
    return ruling


def drawing(args: object, pieces: list[Piece], piece: Piece | None, conflicts: bool) -> object:
    before = picture(args, pieces, False) if "draw" in rules else None
    if before is None:
        return None
    after = (piece and picture(args, [*pieces, piece], conflicts)) or before
    marked = [
        (row, col)
        for row, cells in enumerate(after)
        for col, cell in enumerate(cells)
        if row >= len(before) or before[row][col : col + 1] != [cell]
    ]
    return {"rows": after, "marked": marked}


def rule(about: dict[str, Any], turns: list[int]) -> object:
    try:
        steps = of_steps(about["args"], turns)
    except Exception:
        if not about["is_guess"]:
            raise
        return {"is_misread": True}
    return {**steps, **of_answer(about)}


def film(about: dict[str, Any], turns: list[int]) -> object:
    shown = played(turns if "draw" in rules else [])
    return [
        picture(about["args"], [*pieces, piece] if piece else pieces, may_fail)
        for pieces, piece, may_fail in shown
    ]


def out_of_time(*_: object) -> NoReturn:
    raise SystemExit("they ran out of time on this line")


def main() -> None:
    # The signal comes a second before the process is ended, which is time enough to name the line.
    signal.signal(getattr(signal, "SIGXCPU", signal.SIGTERM), out_of_time)
    task = rule if sys.argv[1] == "rule" else film
    questions = sys.stdin.readlines()
    try:
        module = sys.modules["rules"] = type(sys)("rules")
        with open(FILE, encoding="utf-8") as source:
            exec(compile(source.read(), FILE, "exec", dont_inherit=True), vars(module))  # noqa: S102
        rules.update(vars(module))
        if not rules.keys() & {"check", "conflict", "draw"}:
            reply("no-function", {})
        answers = [task(*json.loads(question)) for question in questions]
    except BaseException as error:  # noqa: BLE001 - whatever it is, the author is told
        line, entry = getattr(error, "lineno", 0) or 0, error.__traceback__
        while entry is not None:
            line = entry.tb_lineno if entry.tb_frame.f_code.co_filename == FILE else line
            entry = entry.tb_next
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        reply("raised", {"line": line, "message": printable(message)})
    reply("answers", answers)


main()
