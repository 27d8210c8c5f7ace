"""Real Chromium, the `grade` that GRADE names, and the site that GRADE_SITE names."""

import os
import shutil
import subprocess
from pathlib import Path

import hosting
import pytest
from pages import Lesson, Page

PROJECT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("GRADE", PROJECT / "target/debug/grade")


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    with hosting.chromium(tmp_path_factory.mktemp("profile")) as driver:
        yield driver


@pytest.fixture
def page(chromium):
    yield Page(chromium)
    assert chromium.get_log("browser") == []


@pytest.fixture
def lesson(chromium, tmp_path):
    """On a copy of the site."""
    shutil.copytree(os.environ["GRADE_SITE"], tmp_path / "site")
    with hosting.hosted(tmp_path / "site") as host:
        yield Lesson(chromium, host)
        chromium.get("about:blank")
    # The page looks for a course that need not be there.
    assert [line for line in chromium.get_log("browser") if line["source"] != "network"] == []


@pytest.fixture
def sample():
    return lambda path: (PROJECT / "exercises" / path).read_text()


@pytest.fixture
def reported():
    return lambda path: (PROJECT / "tests/corpus/reported" / path).read_text()


@pytest.fixture
def grade(tmp_path):
    def run(arguments):
        env = {**os.environ, "LC_ALL": "C.UTF-8", "GRADE_CACHE_DIR": str(tmp_path / "cache")}
        subprocess.run([PROGRAM, *arguments.split()], cwd=tmp_path, env=env, check=True)

    return run


@pytest.fixture
def example_course(tmp_path):
    return shutil.copytree(PROJECT / "docs/example-course", tmp_path / "course")


@pytest.fixture
def project(tmp_path):
    forms = PROJECT / "tests/corpus/forms/right"
    return lambda name, to: shutil.copytree(forms / name, tmp_path / to)
