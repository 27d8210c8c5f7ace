"""Gives a submission what it was written for: a terminal, its input file, or an online judge."""

from __future__ import annotations

import builtins
import io
import os
import sys

import grader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A higher limit only turns endless recursion into a lack of memory.
CALLS_IN_A_MIB = 6250
DEEPEST = CALLS_IN_A_MIB * int(os.environ["GRADE_STACK_MIB"])

# What a judge that expects `class Solution` has imported already.
JUDGES_NAMES = {
    "typing": "Dict List Optional Set Tuple",
    "collections": "Counter OrderedDict defaultdict deque",
    "itertools": "combinations permutations product",
    "functools": "cache lru_cache reduce",
    "copy": "deepcopy",
}
JUDGES_MODULES = "collections copy functools itertools math"

_open = builtins.open
_printed_when_read: int | None = None


def prepare(file: str) -> None:
    """Give the submission what a plain `python3` would, without the cost of `site`."""
    set_limit = sys.setrecursionlimit
    vars(sys).update(argv=[file], setrecursionlimit=lambda n: set_limit(min(n, DEEPEST)))
    vars(builtins).update(input=quiet_input, open=lenient_open, exit=sys.exit, quit=sys.exit)


def flush_each_line() -> None:
    """Print as a terminal does, so that nothing is lost when the run is stopped."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)


def supply_judges_names(used: set[str]) -> None:
    for module, names in JUDGES_NAMES.items():
        for name in used.intersection(names.split()):
            setattr(builtins, name, getattr(__import__(module), name, None))
    for module in used.intersection(JUDGES_MODULES.split()):
        setattr(builtins, module, __import__(module))


def quiet_input(prompt: object = "") -> str:
    """Read a line without the prompt, which would run into the answer."""
    global _printed_when_read
    line = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    _printed_when_read = printed() if grader.may_have_prompted else None
    return line.rstrip("\n")


def printed() -> int:
    grader.flush()
    return sys.stdout.tell() if grader.is_mutant_run else os.fstat(1).st_size


def is_closing_pause(error: BaseException) -> bool:
    """Whether a program only waits for Enter, having printed since it read its input."""
    return isinstance(error, EOFError) and printed() > (_printed_when_read or 0)


def lenient_open(file: Any, mode: str = "r", *args: Any, **keywords: Any) -> Any:
    """Open a file. The author's own input file is not here, so the case's input stands in."""
    if file == os.devnull:
        return io.BytesIO() if "b" in mode else io.StringIO()
    try:
        return _open(file, mode, *args, **keywords)
    except OSError as error:
        # A library that looks for a file has to hear that it is not there.
        if sys._getframe(1).f_globals.get("__name__") not in ("__main__", "submission"):
            raise
        is_absent = isinstance(error, FileNotFoundError) or file == "/dev/stdin"
        if not (is_absent and set(mode) <= set("rbt") and os.fstat(0).st_size):
            raise
    data = io.BytesIO(whole_input())
    return data if "b" in mode else io.TextIOWrapper(data)


def whole_input() -> bytes:
    """The case's input from its start, whatever has been read of it."""
    position = os.lseek(0, 0, os.SEEK_CUR)
    os.lseek(0, 0, os.SEEK_SET)
    data = os.read(0, os.fstat(0).st_size)
    os.lseek(0, position, os.SEEK_SET)
    return data
