"""What the probes in a submission call. `language::python::probes` writes the calls."""

from __future__ import annotations

import _thread
import os
import sys

import grader
import grader_trace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, Callable, Iterator

# A recursion this deep is no search of a board, and counting its frames would take ever longer.
DEEPEST = 600
# These have a frame in some versions of Python and not in others.
COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}

IS_CUT = "GRADE_CUT" in os.environ


class Nothing(int):
    """What a call gives once it is cut: zero, false, an empty list, and a function for those."""

    def __iter__(self) -> Iterator[Any]:
        return iter(())

    def __call__(self, *_values: object, **_named: object) -> Nothing:
        return self

    def __len__(self) -> int:
        return 0

    def __add__(self, other: Any) -> Any:
        return other

    __radd__ = __add__


NOTHING = Nothing()
trace = grader_trace

_left = grader.most_steps
_threads: dict[int, int] = {}


def start() -> None:
    global _left
    _left = grader.most_steps


def probe(site: int, depth: Callable[[], object] | None, *values: Callable[[], object]) -> None:
    """Record a passage of `site`. With no `depth`, it is the depth of the recursion."""
    global _left
    if not (_left and grader.listening):
        return
    if grader.may_have_prompted:
        grader.end_prompt()
    level = recursion_depth(sys._getframe(1)) if depth is None else word(depth)
    _left -= 1
    if level is None or not _left:
        _left = 0
        grader.send("z")
        return
    thread = _threads.setdefault(_thread.get_ident(), len(_threads))
    grader.send(f"k {site} {thread} {level} {' '.join(map(word, values))}")


def recursion_depth(frame: FrameType) -> str | None:
    """How many of the submission's functions are under way. A generator counts while it runs."""
    file, depth = frame.f_code.co_filename, 0
    caller: FrameType | None = frame
    while caller is not None:
        code = caller.f_code
        if code.co_filename == file and code.co_name not in COMPREHENSIONS:
            depth += 1
        caller = caller.f_back
    return str(depth) if depth < DEEPEST else None


def word(read: Callable[[], object]) -> str:
    try:
        value = read()
    except Exception:  # noqa: BLE001 - a name that is not bound yet, or whatever a field raises
        return "-"
    return str(value) if type(value) is int and value.bit_length() < 32 else "-"


def item(items: Any, index: Any) -> object:
    """`items[index]`, where reading it can have no effect, as it would on a defaultdict."""
    return items[index] if type(items) in (list, tuple, dict) else None
