"""Runs a Python submission on one case: as a function, or else as a program."""

from __future__ import annotations

import _thread
import builtins
import os
import sys

import grader
import submission_loader as loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType
    from typing import Any

# A higher limit only turns endless recursion into a lack of memory.
DEEPEST = 50_000

FILE, RETURNS, LESSON_FUNCTION = sys.argv[1], sys.argv[2], sys.argv[3] == "true"


def quiet_input(prompt: object = "") -> str:
    """Read a line without the prompt, which would run into the answer."""
    line = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.rstrip("\n")


def prepare() -> None:
    """Give the submission what a plain `python3` would, without the cost of `site`."""
    set_limit = sys.setrecursionlimit
    vars(sys).update(argv=[FILE], setrecursionlimit=lambda n: set_limit(min(n, DEEPEST)))
    vars(builtins).update(input=quiet_input, exit=sys.exit, quit=sys.exit)
    vars(_thread).update(_excepthook=report_thread)


def answer_record(value: object) -> str:
    if value is None or (value is False and RETURNS == "list"):
        return "l"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, int) and not isinstance(value, bool):
        return f"n {value:d}"
    if isinstance(value, (list, tuple)) and all(type(item) is int for item in value):
        return " ".join(["l", *map(str, value)])
    return f"t {value!r}"[:500]


def crash_record(error: BaseException) -> str:
    if isinstance(error, MemoryError):
        return "x memory"
    if isinstance(error, RuntimeError) and "can't start new thread" in str(error):
        return "x threads"
    lines: list[int] = []
    entry: TracebackType | None = error.__traceback__
    while entry is not None:
        if entry.tb_frame.f_code.co_filename == FILE and entry.tb_lineno:
            lines.append(entry.tb_lineno)
        entry = entry.tb_next
    kind = "index" if isinstance(error, IndexError) else "other"
    if isinstance(error, RecursionError) and lines:
        # The last frame is wherever the stack happened to run out.
        kind, lines = "recursion", [max(dict.fromkeys(lines), key=lines.count)]
    last_of_each = list(dict.fromkeys(reversed(lines)))[:4]
    where = ",".join(map(str, reversed(last_of_each))) or "-"
    return f"c {kind} {where} {type(error).__name__}: {error}"[:500]


def report_thread(failure: Any) -> None:
    if not isinstance(failure.exc_value, (SystemExit, loader.Skip)):
        grader.send(crash_record(failure.exc_value))


def run_function(submission: loader.Submission) -> None:
    """Call the submission's function and finish. Return if it is to be run as a program."""
    has_solve = submission.has_solve()
    # A solver that reports its own steps, and gives its own answer, needs no watching.
    complete = "grader" in submission.names and (has_solve or submission.reads_input)
    is_lesson = LESSON_FUNCTION and submission.takes("place", 5) and not complete
    if RETURNS == "text" or not (has_solve or is_lesson):
        return
    n = int(os.environ["GRADE_INPUT"])
    grader.send("f")
    namespace = submission.load("solve" if has_solve else "place")
    grader.listening = not is_lesson
    try:
        if is_lesson:
            import lesson_function

            value = lesson_function.run(namespace, n, RETURNS, has_solve)
        else:
            value = namespace["solve"](n)
    except NameError:
        # Its globals may be set under `if __name__ == "__main__"`.
        if is_lesson or not (submission.reads_input and "__name__" in submission.names):
            raise
        grader.send("m")
    else:
        grader.finish(answer_record(value), 0)


def main() -> None:
    prepare()
    grader.send("m")
    try:
        submission = loader.Submission(FILE)
    except (SyntaxError, RecursionError, MemoryError, ValueError) as error:
        line, column = getattr(error, "lineno", 0) or 0, getattr(error, "offset", 0) or 0
        message = getattr(error, "msg", error)
        grader.finish(f"e {line} {column} {type(error).__name__}: {message}", 1)
    try:
        run_function(submission)
        grader.listening = True
        grader.may_have_prompted = RETURNS != "text"
        submission.run_as_program()
    except SystemExit:
        raise
    except BaseException as error:  # noqa: BLE001 - whatever it is, it is the learner's crash
        grader.finish(crash_record(error), 1)


main()
