"""Loads a submission so that its function can be called, whatever its top level does."""

from __future__ import annotations

import _ast
import _thread
import builtins
import os
import sys

import grader_probes
import grader_survey

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Callable, NoReturn

FUTURE_FLAGS = 0x1FE0000
PROBED = "harness/probed.txt"


class Skip(BaseException):
    """Abandons a top-level statement."""


def names_in(code: CodeType) -> set[str]:
    names = set(code.co_names)
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            names |= names_in(constant)
    return names


def new_module(name: str, file: str) -> dict[str, Any]:
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = file
    return vars(module)


class Submission:
    def __init__(self, file: str) -> None:
        """Compile the file. An error is the plain file's, whatever becomes of the probed one."""
        self.file = file
        self.has_lost_probes = False
        self.read(file)
        if os.path.exists(PROBED):
            try:
                self.read(PROBED)
            except (SyntaxError, RecursionError, MemoryError):
                self.has_lost_probes = True
            vars(builtins).update(__grade__=grader_probes)

    def read(self, path: str) -> None:
        with open(path, encoding="utf-8") as source:
            tree: Any = compile(source.read(), self.file, "exec", _ast.PyCF_ONLY_AST, True)
        if grader_survey.IS_WANTED:
            grader_survey.spread(tree)
        self.code: CodeType = compile(tree, self.file, "exec", dont_inherit=True)
        self.statements: list[Any] = tree.body
        self.codes: dict[Any, CodeType] = {}

    def compiled(self, statement: Any) -> CodeType:
        if statement not in self.codes:
            module: Any = _ast.Module([statement], [])
            flags = self.code.co_flags & FUTURE_FLAGS
            self.codes[statement] = compile(module, self.file, "exec", flags, True)
        return self.codes[statement]

    def run_as_program(self) -> None:
        exec(self.code, new_module("__main__", self.file))  # noqa: S102


class Loader:
    """Runs the top level a statement at a time, and then hands the function to `finish`.

    A trial call such as `print(solve(8))` would leave its counters behind, so the function is out
    of reach meanwhile. A statement that calls it, or fails, or exits, is abandoned.
    """

    def __init__(
        self, submission: Submission, entry: str, finish: Callable[[Loader], NoReturn]
    ) -> None:
        self.submission = submission
        self.owner, _, self.name = entry.rpartition(".")
        self.finish = finish
        self.namespace = new_module("submission", submission.file)
        self.pending = list(reversed(submission.statements))
        self.function: Any = None
        # The first failure that does not follow from an abandoned statement.
        self.error: BaseException | None = None
        self.has_skipped = False
        self.refusals = 0
        self.thread = _thread.get_ident()
        self.read_line = builtins.input

    def run(self) -> NoReturn:
        vars(builtins).update(input=self.input)
        while self.pending:
            statement = self.pending.pop()
            self.refusals = 0
            self.put(self.function if self.rebinds(statement) else self.refuse)
            try:
                exec(self.submission.compiled(statement), self.namespace)  # noqa: S102
            except (Skip, SystemExit):
                self.has_skipped = True
            except Exception as error:  # noqa: BLE001 - the function may not depend on it
                self.error = self.error or (None if self.has_skipped else error)
            self.take()
        join_threads()
        vars(builtins).update(input=self.read_line)
        self.put(self.function)
        self.finish(self)

    def refuse(self, *_args: object, **_keywords: object) -> NoReturn:
        self.refusals += 1
        if self.refusals > 1 and _thread.get_ident() == self.thread:
            # A retry loop caught the first refusal, so this call never returns to it.
            self.has_skipped = True
            self.run()
        raise Skip

    def input(self, prompt: object = "") -> str:
        try:
            return self.read_line(prompt)
        except EOFError:
            self.refuse()

    def rebinds(self, statement: Any) -> bool:
        """Whether it is one like `solve = cache(solve)`."""
        targets = getattr(statement, "targets", ())
        return any(getattr(target, "id", None) == self.name for target in targets)

    def put(self, function: Any) -> None:
        if self.function is None:
            return
        if self.owner:
            setattr(self.namespace[self.owner], self.name, function)
        else:
            self.namespace[self.name] = function

    def take(self) -> None:
        """Note the function, if the last statement defined it."""
        holder = self.namespace.get(self.owner) if self.owner else self.namespace
        names = holder if isinstance(holder, dict) else getattr(holder, "__dict__", {})
        found = names.get(self.name)
        if (callable(found) or self.owner) and found not in (None, self.refuse):
            self.function = found

    def entry(self) -> Any:
        if self.function is None:
            raise NameError(f"name {self.name!r} is not defined")
        return getattr(self.namespace[self.owner](), self.name) if self.owner else self.function


def join_threads() -> None:
    threading = sys.modules.get("threading")
    for thread in threading.enumerate() if threading else ():
        if thread.name != "MainThread" and not thread.daemon:
            thread.join()
