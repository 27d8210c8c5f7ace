"""A submission's code, compiled: its file or its cells, and the modules that it imports.

Every part is compiled under the one file's name, with the line numbers of the whole.
"""

from __future__ import annotations

import _ast
import builtins
import sys

import grader_coverage
import grader_probes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any

FUTURE_FLAGS = 0x1FE0000
NOT_PYTHON = (SyntaxError, RecursionError, MemoryError, ValueError)
DEFINITIONS = (_ast.FunctionDef, _ast.AsyncFunctionDef, _ast.ClassDef)
IMPORTS = (_ast.Import, _ast.ImportFrom)


def names_in(code: CodeType) -> set[str]:
    names = set(code.co_names)
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            names |= names_in(constant)
    return names


def names_bound(statement: Any) -> set[str]:
    """The globals that a statement gives a value. `*` stands for any."""
    names, pending = set(), [statement]
    while pending:
        node = pending.pop()
        if isinstance(node, DEFINITIONS):
            names.add(node.name)
        elif isinstance(node, _ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, _ast.Name) and isinstance(node.ctx, _ast.Store):
            names.add(node.id)
        elif isinstance(node, list):
            pending.extend(node)
        elif isinstance(node, _ast.AST):
            pending.extend(getattr(node, field, None) for field in node._fields)
    return names


def one_import_each(statement: Any) -> list[Any]:
    """`import a, b` as two statements, so that the lack of one module does not cost the other."""
    if not isinstance(statement, _ast.Import):
        return [statement]
    place = {name: getattr(statement, name) for name in statement._attributes}
    return [_ast.Import([name], **place) for name in statement.names]


class Part:
    def __init__(self, file: str, head: str, plain: str, probed: str) -> None:
        """An error is the plain text's, whatever becomes of the probed one. A cell keeps it."""
        self.file, self.text = file, plain
        self.kind, line, *self.module_names = head.split()
        self.first_line = int(line)
        self.error: BaseException | None = None
        self.has_lost_probes = False
        try:
            self.read(plain)
        except NOT_PYTHON as error:
            if self.kind != "cell":
                raise
            self.error = error
            self.read("")
            return
        try:
            if probed:
                self.read(probed)
        except NOT_PYTHON:
            self.has_lost_probes = True

    def read(self, text: str) -> None:
        text = "\n" * (self.first_line - 1) + text
        tree: Any = compile(text, self.file, "exec", _ast.PyCF_ONLY_AST, True)
        if grader_coverage.IS_WANTED:
            grader_coverage.spread(tree)
        self.code: CodeType = compile(tree, self.file, "exec", dont_inherit=True)
        self.statements: list[Any] = [each for one in tree.body for each in one_import_each(one)]
        self.codes: dict[Any, CodeType] = {}

    def compiled(self, statement: Any) -> CodeType:
        if statement not in self.codes:
            module: Any = _ast.Module([statement], [])
            flags = self.code.co_flags & FUTURE_FLAGS
            self.codes[statement] = compile(module, self.file, "exec", flags, True)
        return self.codes[statement]

    def seems_to_bind(self) -> set[str]:
        """What a cell that does not parse was meant to define."""
        names = set()
        for line in self.text.splitlines():
            words = "".join(c if c.isalnum() or c in "_=" else " " for c in line).split()
            if words[:1] in (["def"], ["class"]):
                names.update(words[1:2])
            elif words[:1] in (["import"], ["from"]):
                names.update(words)
            elif "=" in line and not line[0].isspace():
                names.update(line.partition("=")[0].replace(",", " ").split())
        return names


class Submission:
    """It also finds and loads its own modules, for `import`."""

    def __init__(self, file: str) -> None:
        with open("harness/parts.txt", encoding="utf-8") as source:
            fields = iter(source.read().split("\0"))
        self.file = file
        self.parts = [Part(file, *three) for three in zip(fields, fields, fields)]
        self.top_level = [part for part in self.parts if part.kind != "module"]
        self.is_notebook = self.top_level[0].kind == "cell"
        self.modules: dict[str, Part] = {}
        self.packages: set[str] = set()
        for part in self.parts:
            for name in part.module_names if part.kind == "module" else ():
                words = name.split(".")
                self.modules[".".join(words[:-1]) if words[-1] == "__init__" else name] = part
                self.packages.update(".".join(words[:end]) for end in range(1, len(words)))
        vars(builtins).update(__grade__=grader_probes)
        if self.modules:
            sys.meta_path.insert(0, self)

    def new_namespace(self, name: str) -> dict[str, Any]:
        """Start afresh. A file that a cell writes is the notebook itself, which ran that cell."""
        for imported in (*self.modules, *self.packages):
            sys.modules.pop(imported, None)
        module = sys.modules[name] = type(sys)(name)
        module.__file__ = self.file
        for cell in self.top_level if self.is_notebook else ():
            sys.modules.update(dict.fromkeys(cell.module_names, module))
        return vars(module)

    def find_spec(self, name: str, _path: object, _target: object = None, /) -> Any:
        if name not in self.modules and name not in self.packages:
            return None
        spec: Any = type(sys.__spec__)
        return spec(name, self, is_package=name in self.packages)

    def create_module(self, _spec: object) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        module.__file__ = self.file
        if module.__name__ in self.modules:
            exec(self.modules[module.__name__].code, vars(module))  # noqa: S102
