"""Loads a submission so that its function can be called, without its own trial calls."""

from __future__ import annotations

import _ast
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

FUTURE_FLAGS = 0x1FE0000


class Skip(BaseException):
    """Abandons a top-level statement that calls the function under test."""


def refuse(*_args: object, **_keywords: object) -> None:
    raise Skip


def names_in(code: CodeType) -> set[str]:
    names = set(code.co_names)
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            names |= names_in(constant)
    return names


def assigns(statement: object, name: str) -> bool:
    return any(getattr(target, "id", None) == name for target in getattr(statement, "targets", ()))


def returns_value(statements: list[Any]) -> bool:
    """Whether a function with this body has a `return` of its own with a value."""
    for statement in statements:
        if isinstance(statement, _ast.Return) and statement.value is not None:
            return True
        blocks = ("body", "orelse", "finalbody", "handlers", "cases")
        inner = (getattr(statement, block, []) for block in blocks)
        if not isinstance(statement, _ast.FunctionDef) and any(map(returns_value, inner)):
            return True
    return False


def new_module(name: str, file: str) -> dict[str, Any]:
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = file
    return vars(module)


class Submission:
    def __init__(self, file: str) -> None:
        with open(file, encoding="utf-8") as source:
            tree: Any = compile(source.read(), file, "exec", _ast.PyCF_ONLY_AST, True)
        self.file = file
        self.statements: list[Any] = tree.body
        self.code: CodeType = compile(tree, file, "exec", dont_inherit=True)
        self.names = names_in(self.code)
        self.reads_input = not self.names.isdisjoint({"input", "stdin", "open", "fileinput"})

    def definition(self, name: str) -> Any:
        functions = (s for s in reversed(self.statements) if isinstance(s, _ast.FunctionDef))
        return next((function for function in functions if function.name == name), None)

    def takes(self, name: str, count: int) -> bool:
        """Whether the top-level function `name` can be called with `count` arguments."""
        function = self.definition(name)
        if function is None:
            return False
        most = len(function.args.posonlyargs) + len(function.args.args)
        return bool(most - len(function.args.defaults) <= count <= most)

    def has_solve(self) -> bool:
        """Whether `solve` is the exercise's function, and not a program's own helper."""
        function = self.definition("solve")
        if function is None:
            return any(assigns(statement, "solve") for statement in self.statements)
        bodies = (c for c in self.code.co_consts if getattr(c, "co_name", None) == "solve")
        recursive = any("solve" in names_in(body) for body in bodies)
        helper = (recursive and len(function.args.args) == 1) or not returns_value(function.body)
        others = (self.compiled(s) for s in self.statements if s is not function)
        if helper and self.reads_input and any("solve" in names_in(code) for code in others):
            return False
        return self.takes("solve", 1)

    def compiled(self, statement: Any) -> CodeType:
        module: Any = _ast.Module([statement], [])
        code: CodeType = compile(module, self.file, "exec", self.code.co_flags & FUTURE_FLAGS, True)
        return code

    def load(self, name: str) -> dict[str, Any]:
        """Run the top level, and return its names.

        A trial call such as `print(solve(8))` would leave its counters behind, so the function is
        out of reach while the top level runs, and a statement that calls it is abandoned.
        """
        namespace = new_module("submission", self.file)
        function, skipped = None, False
        for statement in self.statements:
            if function is not None:
                namespace[name] = function if assigns(statement, name) else refuse
            try:
                exec(self.compiled(statement), namespace)  # noqa: S102
            except (Skip, EOFError):
                skipped = True
            except (Exception, SystemExit):
                # It may depend on a statement that was abandoned.
                if not skipped:
                    raise
            if namespace.get(name, refuse) is not refuse:
                function = namespace[name]
        threading = sys.modules.get("threading")
        for thread in threading.enumerate() if threading else ():
            if thread.name != "MainThread" and not thread.daemon:
                thread.join()
        namespace[name] = function
        return namespace

    def run_as_program(self) -> None:
        exec(self.code, new_module("__main__", self.file))  # noqa: S102
