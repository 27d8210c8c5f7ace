"""Runs one case many times in one process, each time with another mutant on."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import builtins
import io
import os
import sys

import grader
import grader_probes
import grader_trace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

# An endless recursion is slow to follow, so how deep calls may nest depends on the turns of a run.
LEAST_DEPTH = 60
TURNS_FOR_A_CALL = 60
# An edit can make numbers so large that one turn never ends, so a run's CPU time is bounded too.
LEAST_SECONDS, SECONDS_FOR_A_TURN = 0.2, 5e-6


def are_wanted() -> bool:
    return "GRADE_MUTANT" in os.environ


def run_all(run: Callable[[], None]) -> None:
    """Call `run` for each mutant. It loads the submission afresh."""
    given, read_line = os.dup(0), builtins.input
    most_printed = int(os.environ["GRADE_PRINTED"])
    grader.is_mutant_run = True
    sys.setrecursionlimit(LEAST_DEPTH + int(os.environ["GRADE_EVENTS"]) // TURNS_FOR_A_CALL)
    vars(sys).update(setrecursionlimit=lambda _limit: None)
    for number in os.environ["GRADE_MUTANT"].split():
        os.dup2(given, 0)
        os.lseek(0, 0, os.SEEK_SET)
        printed = io.BytesIO()
        sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        sys.stdout = io.TextIOWrapper(printed, encoding="utf-8", write_through=True)
        sys.stderr = io.StringIO()
        # A run may have two mutants on, whose numbers are the two halves of its own.
        both = frozenset(divmod(int(number), 1 << 16))
        vars(builtins).update(__grade_mutants__=both, input=read_line)
        for module in (grader, grader_probes, grader_trace):
            module.start()
        if ends_well(run) and not printed.closed:
            output = printed.getvalue()[-most_printed:].decode("utf-8", "replace")
            grader.send("w " + output.replace("\n", "\x1f"))
        grader.send("T")
    os._exit(0)


def ends_well(run: Callable[[], None]) -> bool:
    try:
        try:
            stop_after(LEAST_SECONDS + SECONDS_FOR_A_TURN * int(os.environ["GRADE_EVENTS"]))
            run()
        finally:
            stop_after(0)
    except grader.Over:
        return False
    except SystemExit:
        pass
    return True


def stop_after(seconds: float) -> None:
    """Set the timer, or with 0 clear it. Windows has none."""
    if hasattr(_signal, "setitimer"):
        _signal.signal(_signal.SIGVTALRM, lambda *_: grader.finish("D", 1))
        _signal.setitimer(_signal.ITIMER_VIRTUAL, seconds)
