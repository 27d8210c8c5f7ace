"""Runs a Python submission on one case: as a function, or else as a program."""

from __future__ import annotations

import _thread
import os
import sys

import grader
import grader_coverage as coverage
import grader_forker as forker
import grader_mutants as mutants
import grader_surroundings as surroundings
import grader_trace as trace
import grader_values as values
import submission_loader as loader
import submission_notebook as notebook
import submission_parts as parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType, TracebackType
    from typing import Any, NoReturn

SMALL_FILE_BYTES = 32 << 10
# How Python ends its refusal of a list that no memory could hold: in a browser, of 2**31 items.
PAST_ANY_LENGTH = ("an index-sized integer", "C ssize_t")

FILE, RETURNS = sys.argv[1], sys.argv[2]
# `module:Class.name`, or `place(lesson)`. Without it, the file is a program.
ENTRY, _, ARGUMENTS = os.environ.get("GRADE_FUNCTION", "").partition("(")


def answer_record(value: object) -> str:
    if ARGUMENTS:
        return f"b {bool(value):d}"
    if value is None or (value is False and RETURNS == "list"):
        return "l"
    words = values.write(value) if RETURNS == "value" else None
    if words is not None:
        return f"v {words}"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, int) and not isinstance(value, bool):
        return f"n {value:d}"
    if isinstance(value, (list, tuple, set)):
        grader.send(f"j {len(value)}")
    # An empty list says that there is no solution, but only where a list is asked for.
    if type(value) is list and not value and RETURNS != "list":
        return "t []"
    if isinstance(value, (list, tuple)) and all(type(item) is int for item in value):
        return " ".join(["l", *map(str, value)])
    return f"t {value!r}"[:500]


def crash_record(error: BaseException) -> str:
    is_huge = isinstance(error, OverflowError) and str(error).endswith(PAST_ANY_LENGTH)
    if isinstance(error, MemoryError) or is_huge:
        return "x memory"
    if isinstance(error, RuntimeError) and "can't start new thread" in str(error):
        return "x threads"
    lines: list[int] = []
    entry: TracebackType | None = error.__traceback__
    while entry is not None:
        if entry.tb_frame.f_code.co_filename == FILE and entry.tb_lineno:
            lines.append(entry.tb_lineno)
            if entry.tb_next is None and isinstance(error, NameError):
                advise(error, entry.tb_frame)
        entry = entry.tb_next
    kind = "index" if isinstance(error, IndexError) else "other"
    if isinstance(error, RecursionError) and lines:
        # The last frame is wherever the stack happened to run out.
        kind, lines = "recursion", [max(dict.fromkeys(lines), key=lines.count)]
    last_of_each = list(dict.fromkeys(reversed(lines)))[:4]
    where = ",".join(map(str, reversed(last_of_each))) or "-"
    record = f"c {kind} {where} {type(error).__name__}: {error}"[:500]
    if kind != "index":
        return record
    grader.send(record)
    return grader.out_of_bounds


def advise(error: NameError, frame: FrameType) -> None:
    """Say what a name that is not bound lacks, where that can be told."""
    name = [*str(error).split("'")[1:2], ""][0]
    if name == "grader":
        grader.send("a import")
    elif isinstance(error, UnboundLocalError) and name in frame.f_globals:
        grader.send(f"a declare global {name}")
    elif isinstance(error, UnboundLocalError):
        outer = frame.f_back
        while outer is not None and frame.f_code not in outer.f_code.co_consts:
            outer = outer.f_back
        if outer is not None and name in outer.f_locals:
            grader.send(f"a declare nonlocal {name}")


def report_thread(failure: Any) -> None:
    if not isinstance(failure.exc_value, (SystemExit, loader.Skip)):
        grader.send(crash_record(failure.exc_value))


def fail(error: BaseException) -> NoReturn:
    """End with a crash, or with the syntax error of a cell that turned out to be needed."""
    if isinstance(error, SyntaxError) and error.filename == FILE:
        reject(error)
    grader.finish(crash_record(error), 1)


def reject(error: BaseException) -> NoReturn:
    line, column = getattr(error, "lineno", 0) or 0, getattr(error, "offset", 0) or 0
    message = getattr(error, "msg", error)
    if "grader::" in (getattr(error, "text", None) or ""):
        grader.send("a spelling")
    grader.finish(f"e {line} {column} {type(error).__name__}: {message}", 1)


def call_function(loaded: loader.Loader) -> NoReturn:
    """Call the submission's function, and end the process. The top level may be under way."""
    arguments = values.read(os.environ["GRADE_ARGS"])
    if ARGUMENTS:
        arguments = [0, *arguments, set(), set(), set()]
    grader.listening = True
    try:
        record = answer_record(loaded.entry()(*arguments))
    except grader.Over:
        raise
    except SystemExit as leaving:
        grader.finish("", leaving.code if isinstance(leaving.code, int) else 0)
    except NameError as error:
        fail(loaded.blame(error))
    except BaseException as error:  # noqa: BLE001 - whatever it is, it is the learner's crash
        grader.finish(crash_record(error), 1)
    grader.finish(record, 0)


def run_program(submission: parts.Submission) -> None:
    grader.listening = True
    grader.may_have_prompted = RETURNS != "text"
    try:
        if submission.is_notebook:
            notebook.Run(submission, RETURNS).all_cells()
        else:
            exec(submission.top_level[0].code, submission.new_namespace("__main__"))  # noqa: S102
    except (SystemExit, grader.Over):
        raise
    except BaseException as error:  # noqa: BLE001 - whatever it is, it is the learner's crash
        if RETURNS == "text" or not surroundings.is_closing_pause(error):
            fail(error)


def run(submission: parts.Submission) -> None:
    if ENTRY:
        grader.send("f")
        loader.Loader(submission, ENTRY, call_function).run()
    run_program(submission)


def run_mutant(submission: parts.Submission) -> None:
    grader.send("m")
    run(submission)
    loader.join_threads()


def compiled_ahead() -> parts.Submission | None:
    """A small file is compiled once for all its cases. None of it runs, and an error can wait."""
    if os.path.getsize(FILE) > SMALL_FILE_BYTES:
        return None
    try:
        submission = parts.Submission(FILE)
        for part in submission.top_level if ENTRY or submission.is_notebook else ():
            for statement in part.statements:
                part.compiled(statement)
    except parts.NOT_PYTHON:
        return None
    return submission


def main() -> None:
    surroundings.prepare(FILE)
    vars(_thread).update(_excepthook=report_thread)
    submission = None
    if os.environ.pop("GRADE_FORKER", None):
        submission = compiled_ahead()
        forker.serve()
    trace.start()
    if "GRADE_FLUSH" in os.environ:
        surroundings.flush_each_line()
    grader.send("m")
    try:
        submission = submission or parts.Submission(FILE)
    except parts.NOT_PYTHON as error:
        reject(error)
    if any(part.has_lost_probes for part in submission.parts):
        grader.send("z")
    for part in submission.parts:
        if "Solution" in part.code.co_names:
            surroundings.supply_judges_names(parts.names_in(part.code))
    if coverage.IS_WANTED:
        coverage.start(FILE)
    if mutants.are_wanted():
        mutants.run_all(lambda: run_mutant(submission))
    run(submission)


main()
