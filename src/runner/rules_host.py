"""Puts the grader's questions to an author's rules. `runner::rules` is the other half.

Each line of standard input holds the questions about one run. The one reply goes to the channel.
"""

from __future__ import annotations

import json
import os
import signal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator, NoReturn

    Piece = tuple[int, int]

FILE = "rules.txt"
MOST_CELLS, LONGEST_CELL, LONGEST_REASON = 40, 8, 400
# No piece's second number is near this, so a piece that has it clashes with none.
FAR_AWAY = 1_000_003

rules: dict[str, Any] = {}


def reply(kind: str, body: object) -> NoReturn:
    place = os.environ["GRADE_CHANNEL"]
    with open(int(place) if place.isdigit() else place, "w", encoding="ascii") as channel:
        channel.write(json.dumps({kind: body}))
    os._exit(0)


def line_of(name: str) -> int:
    """The line on which one of the rules' functions starts."""
    return getattr(getattr(rules[name], "__code__", None), "co_firstlineno", 0)


def printable(text: str) -> str:
    return text.encode("utf-8", "replace").decode()


def raised(error: BaseException, line: int) -> object:
    """An exception, at the last line of the rules that it passed, or else at `line`."""
    entry = error.__traceback__
    while entry is not None:
        line = entry.tb_lineno if entry.tb_frame.f_code.co_filename == FILE else line
        entry = entry.tb_next
    message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
    return {"raised": {"line": line, "message": printable(message)}}


class Case:
    """The rules on one input. Whatever they do to `args`, the next call gets them as they were."""

    def __init__(self, args: object, letters: list[bool]) -> None:
        self.given, self.args = args, json.loads(json.dumps(args))
        self.letters = letters

    def spelled(self, pieces: list[Piece]) -> list[Any]:
        """The pieces as the rules know them, with each letter in the place of its code."""
        if not any(self.letters):
            return pieces[:]
        first, second = (letter if is_letter else int for is_letter in self.letters)
        return [(first(a), second(b)) for a, b in pieces]

    def conflict(self, pieces: list[Piece]) -> object:
        """Whether the last may go down on the others."""
        others = self.spelled(pieces)
        piece = others.pop()
        return self.ask("conflict", reason, others, piece)

    def call(self, name: str, *arguments: object) -> Any:
        if self.args != self.given:
            self.args = json.loads(json.dumps(self.given))
        return rules[name](self.args, *arguments)

    def ask(self, name: str, read: Callable[[str, Any], object], *arguments: object) -> object:
        if name not in rules:
            return "nothing"
        try:
            return read(name, self.call(name, *arguments))
        except Exception as error:  # noqa: BLE001 - the grader decides whose fault it is
            return {"failed": raised(error, line_of(name))}

    def allows(self, pieces: list[Piece], piece: Piece) -> bool:
        return self.conflict([*pieces, piece]) == "allowed"

    def blockers(self, pieces: list[Piece], piece: Piece) -> list[int]:
        """The places of the pieces that forbid `piece`: without them, it may go down."""
        places = range(len(pieces))
        if piece in pieces:
            return [pieces.index(piece)]
        for only in (left_out, disguised):
            if self.allows(only(pieces, set()), piece):
                each = {at for at in places if not self.allows(only(pieces, {at}), piece)}
                if each and self.allows(only(pieces, set(places) - each), piece):
                    return sorted(each)
        needed = [at for at in places if self.allows(left_out(pieces, set(places) - {at}), piece)]
        return needed if len(needed) == 1 else []


def letter(code: int) -> str:
    return chr(code % (sys.maxunicode + 1))


def left_out(pieces: list[Piece], kept: set[int]) -> list[Piece]:
    return [piece for at, piece in enumerate(pieces) if at in kept]


def disguised(pieces: list[Piece], kept: set[int]) -> list[Piece]:
    """For rules that count the pieces, the others stay and are moved out of the way."""
    return [(a, b if at in kept else FAR_AWAY * (at + 1)) for at, (a, b) in enumerate(pieces)]


def reason(name: str, said: Any) -> object:
    if said is None:
        return "allowed"
    texts = {"en": said} if isinstance(said, str) else said
    is_table = isinstance(texts, dict) and "en" in texts and set(texts) <= {"en", "ko"}
    if not (is_table and all(isinstance(text, str) and text for text in texts.values())):
        return {"failed": {"bad-reason": {"line": line_of(name), "message": ascii(said)}}}
    return {"refused": {key: printable(text[:LONGEST_REASON]) for key, text in texts.items()}}


def picture(name: str, rows: Any) -> object:
    is_grid = isinstance(rows, (list, tuple)) and all(
        isinstance(row, (list, tuple, str)) for row in rows
    )
    grid = [[printable(str(cell)) for cell in row] for row in rows] if is_grid else []
    is_small = max([len(grid), *map(len, grid)]) <= MOST_CELLS
    if is_grid and is_small and all(len(cell) <= LONGEST_CELL for row in grid for cell in row):
        return {"picture": grid}
    return {"failed": {"bad-drawing": {"line": line_of(name)}}}


def replies(args: object, letters: list[bool], questions: dict[str, Any]) -> Iterator[object]:
    case = Case(args, letters)
    for given, expected in questions["answers"]:
        yield case.ask("check", reason, given, expected)
    pieces: list[Piece] = []
    for topic, kept, more in questions["boards"]:
        pieces[kept:] = map(tuple, more)
        if topic == "conflict":
            yield case.conflict(pieces)
        elif topic == "blockers":
            yield {"blockers": case.blockers(pieces[:-1], pieces[-1])}
        else:
            yield case.ask("draw", picture, case.spelled(pieces))


def out_of_time(*_: object) -> NoReturn:
    raise SystemExit("they ran out of time on this line")


def main() -> None:
    # The signal comes a second before the process is ended, which is time enough to name the line.
    signal.signal(getattr(signal, "SIGXCPU", signal.SIGTERM), out_of_time)
    runs = sys.stdin.readlines()
    # Most replies are alike, so each is sent once and then known by its number.
    numbers: dict[str, int] = {}
    distinct: list[object] = []
    order: list[int] = []
    try:
        module = sys.modules["rules"] = type(sys)("rules")
        with open(FILE, encoding="utf-8") as source:
            exec(compile(source.read(), FILE, "exec", dont_inherit=True), vars(module))  # noqa: S102
        rules.update(vars(module))
        if not rules.keys() & {"check", "conflict", "draw"}:
            reply("failed", {"no-function": {}})
        for run in runs:
            for said in replies(*json.loads(run)):
                number = numbers.setdefault(repr(said), len(distinct))
                if number == len(distinct):
                    distinct.append(said)
                order.append(number)
    except BaseException as error:  # noqa: BLE001 - whatever it is, the author is told
        reply("failed", raised(error, getattr(error, "lineno", 0) or 0))
    reply("replies", {"distinct": distinct, "order": order, "has_conflict": "conflict" in rules})


main()
