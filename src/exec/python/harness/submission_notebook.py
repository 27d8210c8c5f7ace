"""Runs a notebook as a program, cell by cell. Of two versions of it, the later counts."""

from __future__ import annotations

import _ast
import os
import sys

import grader
import grader_surroundings as surroundings
from submission_loader import Failures
from submission_parts import DEFINITIONS, IMPORTS, names_bound, names_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from submission_parts import Part, Submission


class Outline:
    """What one cell's statements do, as far as their names tell."""

    def __init__(self, cell: Part, functions: set[str]) -> None:
        self.defines: set[str] = set()
        # What it binds where it reads the input, if it does so before it calls anything of its own.
        self.reads: set[str] | None = None
        self.calls = False
        for statement in cell.statements:
            names = names_in(cell.compiled(statement))
            is_definition = isinstance(statement, DEFINITIONS)
            calls = bool(names & functions) and not (
                is_definition or isinstance(statement, IMPORTS)
            )
            is_pause = isinstance(statement, _ast.Expr) and not calls
            if names & {"input", "stdin"} and not (self.calls or is_pause):
                self.reads = (self.reads or set()) | names_bound(statement)
            self.calls |= calls
            if is_definition:
                self.defines.add(statement.name)


def last_version(outlines: list[Outline], is_text: bool) -> tuple[int, int]:
    """The cell from which the input is read, and the one from which the search counts.

    A version starts where the input is read anew or a function is defined anew, if some call of
    the notebook's own functions follows. A text's input may be read bit by bit, so there the same
    variable has to be read again.
    """
    last_call = max((at for at, outline in enumerate(outlines) if outline.calls), default=-1)
    reads_from = counts_from = 0
    read: set[str] = set()
    defined: set[str] = set()
    for at, outline in enumerate(outlines[: last_call + 1]):
        if outline.reads is not None and (not is_text or outline.reads & read):
            reads_from = counts_from = at
        elif outline.defines & defined and not is_text:
            counts_from = at
        read |= outline.reads or set()
        defined |= outline.defines
    return reads_from, counts_from


class Run:
    def __init__(self, submission: Submission, returns: str) -> None:
        self.cells = submission.top_level
        self.is_text = returns == "text"
        self.may_be_silent = returns == "list"
        self.namespace = submission.new_namespace("__main__")
        self.failures = Failures()
        self.printed_before = 0
        # Some code has found no input to read.
        self.is_starved = False

    def all_cells(self) -> None:
        """Raise the error that the solver needed mended, if there is one."""
        statements = [statement for cell in self.cells for statement in cell.statements]
        functions = {node.name for node in statements if isinstance(node, DEFINITIONS)}
        outlines = [Outline(cell, functions) for cell in self.cells]
        reads_from, counts_from = last_version(outlines, self.is_text)
        has_searched = False
        # An earlier version gets no input, so it ends at once.
        sys.stdin.seek(0, os.SEEK_END)
        for at, cell in enumerate(self.cells):
            if at == reads_from:
                sys.stdin.seek(0)
            if at == counts_from:
                self.printed_before = surroundings.printed()
            grader.listening = at >= counts_from
            failed_before = len(self.failures.all)
            if cell.error:
                self.failures.add(cell.error, cell)
            for statement in cell.statements:
                self.execute(cell, statement)
            has_run = grader.listening and len(self.failures.all) == failed_before
            has_searched |= has_run and outlines[at].calls
        is_answered = self.has_printed() or (self.may_be_silent and has_searched)
        if self.failures.all and not is_answered:
            raise self.failures.all[-1][0]

    def has_printed(self) -> bool:
        return surroundings.printed() > self.printed_before

    def execute(self, cell: Part, statement: Any) -> None:
        is_shown = isinstance(statement, _ast.Expr) and statement is cell.statements[-1]
        had_printed = self.has_printed()
        try:
            if is_shown and grader.listening and not self.is_text:
                show(
                    eval(
                        compile(_ast.Expression(statement.value), cell.file, "eval"), self.namespace
                    )
                )
            else:
                exec(cell.compiled(statement), self.namespace)  # noqa: S102
        except Exception as error:  # noqa: BLE001 - the solver may not depend on it
            if grader.listening and not had_printed and is_in_own_function(error, cell.file):
                raise self.failures.behind(error) or error from None
            self.is_starved |= isinstance(error, (EOFError, ValueError))
            is_earlier_version = self.is_starved and not grader.listening
            if not (is_earlier_version or (had_printed and isinstance(error, EOFError))):
                self.failures.add(error, cell, statement)


def show(value: object) -> None:
    """Print a cell's last value, as IPython does. Whether a search succeeded is no answer."""
    if value is not None and not isinstance(value, bool):
        print(value)


def is_in_own_function(error: BaseException, file: str) -> bool:
    entry = error.__traceback__
    while entry is not None:
        code = entry.tb_frame.f_code
        if code.co_filename == file and not code.co_name.startswith("<"):
            return True
        entry = entry.tb_next
    return False
