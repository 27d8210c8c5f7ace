"""Counts where a submission goes, for a coverage run. Each line that Python traces is a point."""

from __future__ import annotations

import _thread
import os
import sys

import grader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

IS_WANTED = "GRADE_COVERAGE" in os.environ
# The point that stands for all that a submission does while it is being loaded.
LOADING = 0
# Past the last instruction of any function: the point that all its returns share.
ANY_RETURN = (1 << 20) - 1
# The parts of an expression that run more or less often than the whole.
BRANCHES = {"elt", "key", "body", "orelse", "ifs", "values"}

_ordered = {int(word) for word in os.environ.get("GRADE_COVERAGE", "").split()}
_counts: dict[int, int] = {}
_lasts: dict[int, int] = {}
_threads: dict[int, int] = {}
_clock = 0
_newest_line = 1


def spread(tree: Any) -> None:
    """Give each statement and each branch a line of its own, however the file is laid out."""
    global _newest_line
    pending = [(tree, 1)]
    while pending:
        node, line = pending.pop()
        if "lineno" in node._attributes:
            node.lineno = node.end_lineno = line
            node.col_offset = node.end_col_offset = 0
        parts = []
        for name in node._fields:
            value = getattr(node, name, None)
            for part in value if isinstance(value, list) else [value]:
                if hasattr(part, "_attributes"):
                    _newest_line += 1
                    parts.append((part, _newest_line if name in BRANCHES else line))
        pending.extend(reversed(parts))


def start(file: str) -> None:
    def on_call(frame: FrameType, event: str, value: object) -> Any:
        is_own = frame.f_code.co_filename in (file, "<string>")
        return on_event(frame, event, value) if is_own else None

    __import__("threading").settrace(on_call)
    __import__("atexit").register(report)
    grader.before_finishing = report
    sys.settrace(on_call)


def on_event(frame: FrameType, event: str, _value: object) -> Any:
    function = frame.f_code.co_firstlineno << 20
    if event == "return":
        passed(function + ANY_RETURN)
    if event != "exception":
        passed(function + (frame.f_lasti + 1) * 2 + (event == "line"))
    return on_event


def passed(point: int) -> None:
    global _clock
    point = point if grader.listening else LOADING
    _clock += 1
    _counts[point] = _counts.get(point, 0) + 1
    _lasts[point] = _clock
    if point in _ordered:
        thread = _threads.setdefault(_thread.get_ident(), len(_threads))
        grader.send(f"o {thread} {point}")


def report() -> None:
    for point, last in list(_lasts.items()):
        grader.send(f"u {point} {_counts[point]} {last}")
    grader.send("U")
