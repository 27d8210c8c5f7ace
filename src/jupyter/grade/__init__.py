"""grade in Jupyter and Colab: `%load_ext grade`, and then `%%grade ex1` at the top of a cell."""

from __future__ import annotations

import os
import shlex
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path
from typing import Any

USAGE = "Start a cell with `%%grade ex1`. Then try `%grade hint ex1`, or `%grade run ex1 5`."
# These take a file, for which a cell that has been graded stands in.
ON_A_FILE = ("submit", "run", "hint", "replay")


def program() -> str:
    """The `grade` that was installed with this module. A kernel need not have it on PATH."""
    for file in metadata.files("grade") or []:
        if file.name in ("grade", "grade.exe"):
            return str(file.locate())
    return "grade"


class Desk:
    """Keeps each exercise's latest cell as a file. A cell is graded, never run in the kernel."""

    def __init__(self) -> None:
        self.folder = tempfile.TemporaryDirectory(prefix="grade-")

    def file(self, exercise: str) -> Path:
        return Path(self.folder.name, Path(exercise).stem + ".py")

    def magic(self, line: str, cell: str | None = None) -> None:
        words = split(line)
        if not words or (cell is not None and words[0].startswith("-")):
            print(USAGE, file=sys.stderr)
            return
        if cell is not None:
            # The empty line stands for the magic's own, so that lines have the editor's numbers.
            self.file(words[0]).write_text("\n" + cell, encoding="utf-8")
            words = ["submit", *words, "--exercise", Path(words[0]).stem]
        if len(words) > 1 and words[0] in ON_A_FILE and self.file(words[1]).is_file():
            words[1] = str(self.file(words[1]))
        self.run(words)

    def run(self, words: list[str]) -> None:
        done = subprocess.run(
            [program(), *words],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={**os.environ, "CLICOLOR_FORCE": "1", "GRADE_PYTHON": sys.executable},
            encoding="utf-8",
            errors="replace",
        )
        said = done.stdout.replace(self.folder.name + os.sep, "")
        print(said.replace(": grade replay ", ": %grade replay "), end="")


def split(line: str) -> list[str]:
    """A backslash is a part of a path on Windows, and no escape."""
    words = shlex.shlex(line, posix=True)
    words.whitespace_split, words.escape, words.commenters = True, "", ""
    try:
        return list(words)
    except ValueError:
        return []


def load_ipython_extension(shell: Any) -> None:
    desk = Desk()

    def grade(line: str, cell: str | None = None) -> None:
        """`%%grade ID` grades the cell. `%grade COMMAND` runs any of grade's commands."""
        desk.magic(line, cell)

    shell.register_magic_function(grade, "line_cell")
