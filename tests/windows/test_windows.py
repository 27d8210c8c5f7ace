"""grade.exe, as a learner on Windows uses it. Every test works in a folder with a Hangul name."""

import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from conftest import on_windows

PROJECT = Path(__file__).resolve().parents[2]
EXAMPLES = on_windows(PROJECT / "docs/example-course")


def sample(path):
    return (PROJECT / "exercises" / path).read_text()


def wait_until(is_done):
    deadline = time.monotonic() + 120
    while not is_done():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.1)


@pytest.mark.parametrize("language", ["python", "java", "c", "cpp"])
def test_the_built_in_course_is_sound(grade, language):
    assert "The course is sound" in grade(f"verify --language {language}", seconds=900)


def test_the_example_course_is_sound(grade):
    said = grade(["verify", "--language", "python", "--exercises", EXAMPLES], seconds=900)
    assert "The course is sound" in said


def test_a_repository_is_started_checked_and_reset(grade, desk):
    grade("init . --language python")
    (desk / "ex1.py").write_bytes(sample("ex1/solution.py").replace("\n", "\r\n").encode())
    assert "contain" not in grade("submit ex1")
    said = grade("check", 1)
    assert "total 10/30" in said and "cannot fully contain" in said
    assert "Placements: 8393" in grade("run ex1 9")
    grade("replay ex1 --input 9")
    assert "9×9" in (desk / "replay.html").read_text()
    assert "ex1.py.old" in grade("reset ex1")
    assert "시작 코드" in grade("submit ex1 --lang ko", 1)


def test_an_edit_is_proved_and_hinted(grade, desk):
    (desk / "ex1.py").write_text(sample("ex1/bugs/break-for-continue.py"))
    assert "Checked: every" in grade("submit ex1.py", 1)
    assert "- break + continue" in grade("hint ex1.py --level 3")


def test_watch_grades_a_save(grade, wine, desk, tmp_path):
    grade("init . --language python")
    log = tmp_path / "log"
    with log.open("wb") as out:
        watch = wine.start(["grade", "watch"], desk, stdin=subprocess.DEVNULL, stdout=out)
    try:
        wait_until(lambda: "0/3 done" in log.read_text())
        (desk / "ex1.py").write_text(sample("ex1/solution.py"))
        wait_until(lambda: "1/3 done" in log.read_text())
    finally:
        watch.kill()
        watch.wait()


RECURSES = "int solve(int n) { volatile char a[999]; a[0] = 1; return solve(n) + a[0]; }"
SWELLS = "import time\ndef solve(n):\n a = b'x' * (400 << 20)\n time.sleep(3)\n return 0"


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("ex1.py", "def solve(n):\n    return 1 // 0", "ZeroDivisionError"),
        ("ex1.py", "def solve(n):\n    while True: pass", "ran out of time"),
        ("ex1.py", SWELLS, "memory limit"),
        ("ex1.c", "int solve(int n) { int* p = 0; return *p + n; }", "Segmentation fault"),
        ("ex1.c", RECURSES, "ran out of stack"),
        ("ex1.cpp", RECURSES, "ran out of stack"),
        ("ex1.cpp", "int solve(int n) { throw n; }", "an exception was not caught"),
        ("ex1.cpp", "int solve(int n) { for (;;) ; }", "ran out of time"),
        ("ex1.cpp", "int other(int);\nint solve(int n) { return other(n); }", "defined nowhere"),
    ],
)
def test_a_bad_ending_is_explained(grade, desk, name, text, words):
    (desk / name).write_text(text)
    assert words in grade(f"submit {name}", 1)


def test_an_endless_loop_is_shown_at_its_line(grade, desk):
    shutil.copy(PROJECT / "tests/corpus/reported/wrong/endless_loop_ex2.py", desk)
    assert "endless_loop_ex2.py:15" in grade("submit endless_loop_ex2.py", 1)


def test_a_childs_child_ends_with_the_run(grade, desk):
    # Left alone, it would write for a minute and then stop by itself.
    beats = desk / "beats"
    child = f"import time\nfor _ in range(600): open({on_windows(beats)!r}, 'a').write('.'); time.sleep(.1)"  # noqa: E501
    (desk / "ex1.py").write_text(
        f"import subprocess, sys, time\ndef solve(n):\n    if n == 9:\n"
        f"        subprocess.Popen([sys.executable, '-c', {child!r}])\n"
        f"        time.sleep(3)\n    return 0"
    )
    grade("run ex1.py 9")
    written = beats.stat().st_size
    time.sleep(1)
    assert 0 < written == beats.stat().st_size


def test_cpp_may_pause_and_have_globals_in_another_file(grade, desk):
    right = sample("ex3/accepted/no-calls.cpp")
    pauses = '#include <conio.h>\n#include <cstdlib>\nint paused = system("pause") + _getch() + getch();\n'  # noqa: E501
    (desk / "ex3.cpp").write_text(pauses + right)
    grade("submit ex3.cpp")

    project = desk / "ex1"
    project.mkdir()
    (project / "base.h").write_text("#include <vector>\nextern std::vector<int> base;")
    (project / "base.cpp").write_text('#include "base.h"\nstd::vector<int> base(77);')
    (project / "main.cpp").write_text('#include "base.h"\nint solve(int n) { return base.size(); }')
    assert "Answer: 77" in grade("run ex1 9")


def test_the_habits_of_visual_studio_are_taken(grade, desk):
    shutil.copy(PROJECT / "tests/corpus/forms/right/marks_ex1.c", desk)
    grade("submit marks_ex1.c")


def test_javac_is_understood_on_a_japanese_system(grade, desk):
    (desk / "ex1.java").write_text("class A { static int solve(int n) { return 0 } }")
    assert "';' expected" in grade("submit ex1.java --lang en", 1, locale="ja_JP.UTF-8")


def test_a_jdk_may_lie_under_a_hangul_path(grade, wine, desk):
    jdk = shutil.copytree(wine.tools / "Library/lib/jvm", desk / "자바", copy_function=os.link)
    (desk / "ex1.java").write_text(sample("ex1/solution.java"))
    grade("submit ex1.java", path=[*wine.python, jdk / "bin"], locale="ko_KR.UTF-8")


def test_advice_is_for_windows(grade, wine, desk):
    (desk / "ex1.cpp").write_text(sample("ex1/solution.cpp"))
    said = grade("submit ex1.cpp", 3, path=wine.python)
    assert "MinGW" in said and "apt" not in said
