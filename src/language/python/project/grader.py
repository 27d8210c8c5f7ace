"""A stand-in for running your solver yourself. `grade` brings its own.

Set the environment variable GRADER_TRACE to see each step.
"""

import os
import sys


def place(row: object, col: object) -> None:
    """Call this where a piece goes down."""
    _trace("place ", row, col)


def remove(row: object, col: object) -> None:
    """Call this where a piece is taken back."""
    _trace("remove", row, col)


def _trace(call: str, row: object, col: object) -> None:
    if "GRADER_TRACE" in os.environ:
        print(f"{call} {row},{col}", file=sys.stderr)
