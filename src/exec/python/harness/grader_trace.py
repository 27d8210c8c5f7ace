"""What the dense probes of a detailed trace call. `language::python::probes` writes the calls."""

from __future__ import annotations

import os

import grader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Generator, Iterable, Iterator

# `model::trace::Event` gives these their meaning.
SHARED_ROWS, HOLDS_FALSE = str(-(2**31) + 1), str(-(2**31) + 2)
GENERATOR = type(_ for _ in ())
SHOWN_DEPTH, SHOWN_CHARACTERS = 3, 2040
# Of a list, and of a grid's rows and each of those.
SHOWN_ITEMS, SHOWN_IN_GRID = 256, 24
BRACKETS = {"list": "[]", "deque": "[]", "tuple": "()", "set": "{}", "dict": "{}"}

_left = _snapshots_left = 0
_lengths: dict[int, int] = {}


def start() -> None:
    """Take this run's allowance of events. A mutant run only counts them."""
    global _left, _snapshots_left
    _left = int(os.environ["GRADE_EVENTS"])
    _snapshots_left = int(os.environ.get("GRADE_SNAPSHOTS", "0"))


def word(value: Any) -> str:
    """A value as a number, with no call of the submission's own code."""
    kind = type(value)
    if kind in (int, bool) or value is None:
        return str(int(value or 0)) if (value or 0).bit_length() < 32 else "-"
    if kind is tuple and value and all(type(item) is int for item in value):
        return str(hash(value) % 2**30 + 2**30)
    if kind is tuple and any(item is False for item in value):
        return HOLDS_FALSE
    if kind is list and len(value) > 1 and type(value[0]) is list and value[0] is value[1]:
        return SHARED_ROWS
    return "0" if kind in (list, set, dict, str, tuple) and not value else "-"


def spend() -> None:
    global _left
    _left -= 1
    if _left < 0 or grader.is_over:
        grader.finish("D", 1)


def show(number: int, read: Callable[[], object]) -> None:
    """Write down a variable, if it is bound and holds plain data."""
    global _snapshots_left
    if not grader.listening:
        return
    if _snapshots_left <= 0:
        spend()
        return
    try:
        text = plain_text(read(), SHOWN_DEPTH)[:SHOWN_CHARACTERS]
    except Exception:  # noqa: BLE001 - a name that is not bound yet, or whatever a field raises
        return
    spend()
    _snapshots_left -= 1 + len(text) // 100
    grader.send(f"y {number} {text}")


def plain_text(value: Any, depth: int) -> str:
    """Like `repr`, but short, with sets in order and with no call of the submission's own code."""
    kind = type(value)
    if value is None or kind in (int, bool, float, str):
        return repr(value)
    brackets = BRACKETS[kind.__name__]
    if depth == 0:
        return "…"
    is_in_grid = depth < SHOWN_DEPTH or type(next(iter(value), None)).__name__ in BRACKETS
    most = SHOWN_IN_GRID if is_in_grid else SHOWN_ITEMS
    first = [item for item, _ in zip(value, range(most))]
    if kind is set and all(type(item) is int for item in first):
        first.sort()
    items = [plain_text(item, depth - 1) for item in first]
    if isinstance(value, dict):
        items = [f"{text}: {plain_text(value[key], depth - 1)}" for text, key in zip(items, first)]
    return brackets[0] + ", ".join(items + ["…"] * (len(value) > most)) + brackets[1]


def note(point: int, value: object) -> None:
    spend()
    if not grader.is_mutant_run:
        grader.send(f"d {point} {word(value)}")


def see(point: int, value: Any) -> Any:
    note(point, value)
    if point in _lengths and type(value) is int and not -_lengths[point] <= value < _lengths[point]:
        grader.out_of_bounds = f"i {value} {_lengths[point]}"
    return value


def sized(point: int, items: Any) -> Any:
    if type(items) in (list, tuple, str):
        _lengths[point] = len(items)
    return items


def turn(point: int, read: Callable[[], object]) -> bool:
    try:
        note(point, read())
    except NameError:
        note(point, "unbound")
    return True


def turns(point: int, items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        note(point, item[0] if type(item) in (tuple, list) and item else item)
        yield item


def called(start: int, result: int, value: Any) -> Any:
    note(result, value)
    return resumed(start, result, value) if type(value) is GENERATOR else value


def resumed(start: int, result: int, inner: Generator[Any, None, Any]) -> Generator[Any, None, Any]:
    """A generator's body runs each time that it is asked, and that counts as a call."""
    while True:
        note(start, None)
        try:
            item = next(inner)
        except StopIteration as end:
            note(result, None)
            return end.value
        note(result, None)
        yield item
