"""The `grade` that is installed beside this Python, from its wheel."""

import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]


@pytest.fixture
def program(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("GRADE_CACHE_DIR", str(tmp_path.parent / "cache"))
    return str(Path(sys.executable).with_name("grade"))


@pytest.fixture
def sample():
    return lambda path: (PROJECT / "exercises" / path).read_text()
