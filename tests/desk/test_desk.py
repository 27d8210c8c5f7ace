"""What needs a kernel, a terminal or the wheel. GRADE_WHEEL names the wheel."""

import json
import os
import re
import shutil
import subprocess
import termios
from pathlib import Path

import pexpect
import pytest
from jupyter_client.manager import start_new_kernel


@pytest.fixture
def cell(program):
    manager, client = start_new_kernel(kernel_name="python3")

    def run(code):
        said = []

        def keep(message):
            said.append(message["content"].get("text", ""))

        reply = client.execute_interactive(code, timeout=120, output_hook=keep)
        assert reply["content"]["status"] == "ok", reply
        return re.sub(r"\x1b\[[0-9;]*m", "", "".join(said))

    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def test_a_cell_is_graded_in_a_real_kernel(cell, sample):
    cell("%load_ext grade")
    assert "PASS  10/10" in cell("%%grade ex1\n" + sample("ex1/solution.py"))
    assert "Placements: 8393" in cell("%grade run ex1 9")

    wrong = "%%grade ex1\n" + sample("ex1/bugs/break-for-continue.py")
    line = [text.strip() for text in wrong.splitlines()].index("break") + 1
    said = cell(wrong)
    assert f" ex1.py:{line}\n" in said
    cell(said.split("Watch it: ")[1].strip())
    assert Path("replay.html").exists()
    assert "Hint 1" in cell("%grade hint ex1")
    assert "Hint 2" in cell("%grade hint ex1")

    assert "시간" in cell("%%grade ex1 --lang ko\ndef solve(n):\n    while True: pass")
    assert "there is no exercise `ex9`" in cell("%%grade ex9\npass")
    assert "Start a cell with" in cell("%%grade\npass")


def test_a_cell_is_graded_by_the_kernels_own_python(cell):
    cell("%load_ext grade")
    cell("import os, sys; os.environ['PATH'] = ''")
    version = cell("print(sys.version.split()[0])").strip()
    assert f"Checked with Python {version}." in cell("%%grade ex1\ndef solve(n) return")


def test_watch_has_keys_and_gives_the_terminal_back(program, sample):
    subprocess.run([program, "init", ".", "--language", "python"], check=True)
    Path("ex1.py").write_text(sample("ex1/bugs/break-for-continue.py"))
    watch = pexpect.spawn("sh", ["-c", f"'{program}' watch; echo left $?; cat"], encoding="utf-8")

    def press(keys, words):
        assert watch.waitnoecho()
        watch.send(keys)
        watch.expect_exact(words)

    try:
        watch.expect_exact("h hint")
        press("h", "Hint 1 of 3")
        press("ㅗ", "Hint 2 of 3")
        press("r", "Input (Enter for 3)")
        press("x\r", "takes one whole number")
        press("r", "Input")
        press("79\x7f\x7f9\r", "ex1.py on 9×9")
        press("p", "replay.html")
        assert Path("replay.html").exists()
        Path("ex1.py").write_text(sample("ex1/solution.py"))
        watch.expect_exact("1/3 done")
        press("\x03", "left 0")
        assert termios.tcgetattr(watch.child_fd)[3] & termios.ICANON
    finally:
        watch.close(force=True)


@pytest.mark.parametrize(
    ("slip", "underlined"),
    [(("continue", "break"), "break"), (("range(n):", "range(n)"), None)],
)
def test_the_editors_task_underlines_the_cause(program, sample, slip, underlined):
    subprocess.run([program, "init", ".", "--language", "python"], check=True)
    task = json.loads(Path(".vscode/tasks.json").read_text())["tasks"][0]
    text = sample("ex1/solution.py").replace(*slip)
    Path("내 과제").mkdir()
    Path("내 과제/ex1.py").write_text(text)
    args = [word.replace("${relativeFile}", "내 과제/ex1.py") for word in task["args"]]
    said = subprocess.run([program, *args], capture_output=True, text=True).stdout

    pattern = task["problemMatcher"]["pattern"]
    found = next(filter(None, (re.match(pattern["regexp"], line) for line in said.splitlines())))
    part = {name: found[group] for name, group in pattern.items() if name != "regexp"}
    line = text.splitlines()[int(part["line"]) - 1]
    assert (part["file"], part["severity"]) == ("내 과제/ex1.py", "error")
    assert slip[1] in line
    if underlined:
        assert line[int(part["column"]) - 1 : int(part["endColumn"]) - 1] == underlined


@pytest.mark.parametrize("by_url", [True, False])
def test_the_dev_containers_script_installs_the_wheel(program, tmp_path, by_url):
    wheel = Path(os.environ["GRADE_WHEEL"])
    flags = ["--wheel-url", wheel.as_uri()] if by_url else []
    subprocess.run([program, "init", ".", "--language", "python", *flags], check=True)
    container = json.loads(Path(".devcontainer/devcontainer.json").read_text())
    Path("bin").mkdir()
    install = [*container["postCreateCommand"].split(), "bin"]
    env = {**os.environ, "HOME": str(tmp_path)}
    if not by_url:
        failed = subprocess.run(install, env=env, capture_output=True, text=True)
        assert "Put the Linux wheel" in failed.stderr
        shutil.copy(wheel, ".")
    subprocess.run(install, env=env, check=True)
    assert "ex3" in subprocess.check_output(["bin/grade", "list"], text=True)
