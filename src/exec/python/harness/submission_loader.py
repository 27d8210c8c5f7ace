"""Loads a submission so that its function can be called, whatever its top level does."""

from __future__ import annotations

import _thread
import builtins
import sys

import grader
from submission_parts import names_bound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn

    from submission_parts import Part, Submission


class Skip(BaseException):
    """Abandons a top-level statement."""


class Failures:
    """The top-level code that failed. It matters only if something lacks what it was to define."""

    def __init__(self) -> None:
        self.all: list[tuple[BaseException, set[str]]] = []
        self.told: set[Part] = set()

    def add(self, error: BaseException, part: Part, statement: Any = None) -> None:
        names = names_bound(statement) if statement else part.seems_to_bind()
        self.all.append((self.behind(error) or error, names))
        if part.kind == "cell" and part not in self.told:
            self.told.add(part)
            line = getattr(statement or error, "lineno", None) or part.first_line
            message = getattr(error, "msg", error)
            grader.send(f"s {line} {type(error).__name__}: {message}"[:300])

    def behind(self, error: BaseException) -> BaseException | None:
        """The failure for which a name is missing."""
        if type(error) is not NameError:
            return None
        missing = {"*", *str(error).split("'")[1:2]}
        return next((cause for cause, names in reversed(self.all) if names & missing), None)


class Loader:
    """Runs the top level a statement at a time, and then hands the function to `finish`.

    A trial call such as `print(solve(8))` would leave its counters behind, so the function is out
    of reach meanwhile. A statement that calls it, or fails, or exits, is abandoned.
    """

    def __init__(
        self, submission: Submission, entry: str, finish: Callable[[Loader], NoReturn]
    ) -> None:
        module, _, path = entry.rpartition(":")
        self.owner, _, self.name = path.rpartition(".")
        self.finish = finish
        self.namespace = submission.new_namespace("submission")
        self.namespace["__package__"] = module.rpartition(".")[0]
        parts = [submission.modules[module]] if module else submission.top_level
        self.pending = [(part, one) for part in parts for one in part.statements or [None]][::-1]
        self.function: Any = None
        # Those that do not follow from an abandoned statement.
        self.failures = Failures()
        self.is_notebook = submission.is_notebook
        self.has_skipped = False
        self.refusals = 0
        self.thread = _thread.get_ident()
        self.read_line = builtins.input

    def run(self) -> NoReturn:
        vars(builtins).update(input=self.input)
        while self.pending:
            part, statement = self.pending.pop()
            if statement:
                self.execute(part, statement)
            elif part.error:
                self.failures.add(part.error, part)
        join_threads()
        vars(builtins).update(input=self.read_line)
        self.put(self.function)
        self.finish(self)

    def execute(self, part: Part, statement: Any) -> None:
        self.refusals = 0
        self.put(self.function if self.rebinds(statement) else self.refuse)
        try:
            exec(part.compiled(statement), self.namespace)  # noqa: S102
        except (Skip, SystemExit):
            self.has_skipped = True
        except Exception as error:  # noqa: BLE001 - the function may not depend on it
            if not self.has_skipped or isinstance(error, ImportError):
                self.failures.add(error, part, statement)
        self.take()

    def blame(self, error: NameError) -> BaseException:
        """A name may also be missing because a call that was to set it up failed."""
        calls = [exc for exc, _ in self.failures.all if not isinstance(exc, ImportError)]
        in_a_file = calls[0] if calls and not self.is_notebook else None
        return self.failures.behind(error) or in_a_file or error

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
