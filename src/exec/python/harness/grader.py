"""The `grader` module that a Python submission imports.

`runner::wire` describes the records that it writes.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, NoReturn

__all__ = ["place", "remove"]

DEEP_STACK = 900

_place = os.environ["GRADE_CHANNEL"]
# Windows would otherwise write each line break as two bytes.
_MODE = os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0)
_channel = int(_place) if _place.isdigit() else os.open(_place, _MODE)
most_steps = _steps_left = int(os.environ["GRADE_STEPS"])

# Calls that a submission makes while it is being loaded are not its search.
listening = False
# Set for a program whose last line is its answer.
may_have_prompted = False
# In a detailed trace, the record of the last index that was out of bounds.
out_of_bounds = ""
before_finishing: Callable[[], None] | None = None
# The process has more runs to make.
is_mutant_run = False
# The mutant run has ended, though the submission caught that and runs on.
is_over = False


class Over(BaseException):
    """Ends one mutant run."""


def start() -> None:
    global _steps_left, listening, is_over
    _steps_left, listening, is_over = most_steps, False, False


def place(row: int | str, col: int | str) -> None:
    """Report that a piece goes down on this square."""
    if listening:
        step("p", row, col, sys._getframe(1).f_lineno)


def remove(row: int | str, col: int | str) -> None:
    """Report that the piece on this square is taken back."""
    if listening:
        step("r", row, col, sys._getframe(1).f_lineno)


def code_of(value: object, at: int) -> object:
    """A letter stands for its code, where the exercise's pieces may be letters."""
    if not (isinstance(value, str) and len(value) == 1 and "GRADE_LETTERS" in os.environ):
        return value
    if most_steps:
        send(f"L {at}")
    return ord(value)


def step(tag: str, first: object, second: object, line: int) -> None:
    global _steps_left
    row, col = code_of(first, 0), code_of(second, 1)
    if not (isinstance(row, int) and isinstance(col, int)):
        send("a numbers")
        raise TypeError(f"grader takes two integers, not {first!r} and {second!r}")
    if may_have_prompted:
        end_prompt()
    if not most_steps:
        return
    _steps_left -= 1
    if _steps_left < 0:
        try:
            # Endless recursion under a raised limit can use up the steps first.
            sys._getframe(DEEP_STACK)
        except ValueError:
            finish("x steps", 1)
        _steps_left = 0
        raise RecursionError("maximum recursion depth exceeded")
    send(f"{tag} {row:d} {col:d} {line}")


def end_prompt() -> None:
    """End the line of a prompt, as Enter does at a terminal, or it would run into the answer."""
    global may_have_prompted
    may_have_prompted = False
    flush()
    if os.fstat(1).st_size:
        os.write(1, b"\n")


def send(record: str) -> None:
    """Write a record at once, so that the steps before a crash survive it."""
    os.write(_channel, (record.replace("\n", " ") + "\n").encode("utf-8", "backslashreplace"))


def flush() -> None:
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        try:
            if stream is not None:
                stream.flush()
        except (OSError, ValueError, AttributeError):
            continue


def finish(record: str, status: int) -> NoReturn:
    global is_over
    if is_over:
        raise Over
    if before_finishing:
        before_finishing()
    send(record)
    if is_mutant_run:
        is_over = True
        raise Over
    flush()
    os._exit(status)
