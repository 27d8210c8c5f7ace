"""The page holds up under code that runs on, or that reaches out."""

import json
import subprocess

import pytest
from conftest import PROGRAM

RUNAWAYS = {
    "loop that catches all": "while True:\n        try:\n            while True: pass\n"
    "        except BaseException: pass",
    "one long call": "return sum(range(2_000_000_000))",
    "recursion": "return solve(n)",
    "recursion through C": "return sum(solve(n) for _ in range(1))",
    "cached recursion": "return solve(n)\nsolve = __import__('functools').cache(solve)",
    "recursion with no limit": "__import__('sys').setrecursionlimit(10**9)\n    return solve(n)",
    "prints": "while True:\n        print('x' * 1000)",
    "huge list": "return len([0] * 10**10)",
    "growing list": "kept = []\n    while True:\n        kept.append([0] * 10**5)",
    "exit": "__import__('os')._exit(0)",
}
LACKING = {
    "threads": "threading.Thread(target=print).start()",
    "module": "import ctypes",
    "stack": "deep = lambda k: k and max(map(deep, [k - 1])); deep(15000)",
}


def trying(statement):
    return f"try:\n    {statement}\n    print('reached')\nexcept Exception:\n    print('refused')\n"


@pytest.mark.parametrize("body", RUNAWAYS.values(), ids=RUNAWAYS)
def test_a_runaway_gets_the_programs_feedback_and_the_next_run_is_clean(
    lesson, sample, tmp_path, body
):
    code = f"def solve(n):\n    {body}\n"
    (tmp_path / "ex1.py").write_text(code)
    lesson.visit()
    lesson.write(code)
    lesson.click("#grade")
    command = [PROGRAM, "submit", "ex1.py", "--lang", "en", "--format", "json", "--no-cache"]
    report = json.loads(subprocess.run(command, cwd=tmp_path, capture_output=True).stdout)
    assert report["evidence"]["message"].replace("`", "") in lesson.answer()
    assert "10/10" in lesson.ask("#grade", sample("ex1/solution.py"))


def test_stop_ends_one_long_call_while_the_page_stays_alive(lesson, sample):
    lesson.visit()
    lesson.ask("#grade")
    lesson.write("def solve(n):\n    return sum(range(2 * 10**9))\n")
    lesson.click("#grade")
    lesson.write("typed = 'meanwhile'")
    lesson.click("#stop")
    lesson.answer()
    assert "Stopped" in lesson.text("#status")
    assert lesson.code() == "typed = 'meanwhile'"
    assert "10/10" in lesson.ask("#grade", sample("ex1/solution.py"))


def test_each_case_starts_afresh(lesson, sample):
    marking = "import builtins, json\n"
    for module in ["builtins", "json"]:
        marking += f"assert not hasattr({module}, 'mark')\n{module}.mark = 1\n"
    lesson.visit()
    assert "10/10" in lesson.ask("#grade", marking + sample("ex1/solution.py"))


def test_code_reaches_neither_the_page_nor_the_network(lesson):
    lesson.visit()
    lesson.wait_until_kept()
    port = lesson.host.server_port
    attempts = [
        "import js",
        "import pyodide_js",
        "import pyodide.code",
        "import ctypes",
        f"(s := __import__('socket').socket()).connect(('127.0.0.1', {port})); s.send(b'GET /out')",
        "assert __import__('os').system('true') == 0",
        "open('left.txt', 'w')",
        "__import__('os').remove('/lib/python314.zip')",
    ]
    lesson.ask("#run", "".join(map(trying, attempts)))
    assert lesson.text("#feedback pre").split() == ["refused"] * len(attempts)
    assert "reached" not in lesson.ask("#run", trying("import _pyodide_core"))
    assert "/out" not in lesson.host.asked


def test_what_code_prints_or_raises_stays_text(lesson):
    tag = "<img src=x onerror=alert(1)></script>"
    lesson.visit()
    for button in ["#grade", "#run"]:
        code = f"def solve(n):\n    print('{tag}')\n    raise ValueError('{tag}')\n"
        assert tag in lesson.ask(button, code)
        assert not lesson.all("main img:not(.cm-widgetBuffer)")


def solution_with(sample, statement):
    head = "import functools, sys, threading\nsys.setrecursionlimit(10**6)\n"
    return head + sample("ex1/solution.py").replace("(n):\n", f"(n):\n    {statement}\n", 1)


def test_what_learners_use_of_the_library_is_there(lesson, sample):
    uses = (
        "import dataclasses, datetime, decimal, doctest, logging, random, time, unittest; "
        "random.random(); time.sleep(0.01); datetime.datetime.now(); '한'.encode('cp949'); "
        "__import__('os').system('cls')"
    )
    lesson.visit()
    assert "10/10" in lesson.ask("#grade", solution_with(sample, uses))


def test_a_cached_recursion_may_go_deeper_than_the_browsers_stack(lesson, sample):
    deep = "deep = functools.cache(lambda k: k and deep(k - 1)); deep(5000)"
    lesson.visit()
    assert "10/10" in lesson.ask("#grade", solution_with(sample, deep))


@pytest.mark.parametrize("statement", LACKING.values(), ids=LACKING)
def test_what_only_a_browser_lacks_is_our_fault_and_no_mark(lesson, sample, statement):
    lesson.visit()
    assert "the fault is ours" in lesson.ask("#grade", solution_with(sample, statement))
    assert "–/10" in lesson.text("#to-ex1")
    assert "10/10" in lesson.ask("#grade", sample("ex1/solution.py"))
