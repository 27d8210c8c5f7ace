"""The grader's page, as a learner meets it."""

import pytest
from selenium.webdriver import Keys


@pytest.mark.parametrize(
    ("language", "width", "scheme", "done"),
    [("en", 1280, "light", "3 of 3 passed"), ("ko", 390, "dark", "3")],
)
def test_the_whole_course_can_be_done(lesson, sample, language, width, scheme, done):
    lesson.visit(f"?lang={language}", width=width, scheme=scheme)
    for name in ["ex1", "ex2", "ex3"]:
        lesson.click(f"#to-{name}")
        lesson.wait(f"document.title.startsWith('{name}')")
        assert lesson.code() == sample(f"{name}/starter.py")
        assert lesson.all("#statement pre, #statement table") and lesson.fits()
        assert "10/10" in lesson.ask("#grade", sample(f"{name}/solution.py"))
        assert lesson.is_in_view("#feedback h2") and lesson.fits()
        assert "✓ 10/10" in lesson.text(f"#to-{name}")
    assert done in lesson.text("#progress")
    assert "113" in lesson.text("#feedback .cases")
    assert "grade batch" in lesson.text("footer") and "Java" in lesson.text("footer")


@pytest.mark.parametrize("width", [390, 1280])
def test_a_failure_has_its_line_its_board_and_its_diff(lesson, sample, width):
    lesson.visit(width=width)
    assert "one-diagonal" in lesson.ask("#grade", sample("ex1/bugs/one-diagonal.py"))
    assert lesson.text("#feedback mark") == "".join(
        lesson.evaluate("[...document.querySelectorAll('.cm-lintRange')].map(e => e.textContent)")
    )
    assert lesson.all("#feedback .board .square.wrong") and lesson.all("#feedback .diff .actual")
    assert lesson.fits()

    lesson.click("#feedback [data-line]")
    lesson.press(" ")
    assert "has changed" in lesson.text("#stale")


def test_run_takes_an_input_and_hints_go_a_level_at_a_time(lesson, sample):
    lesson.visit()
    lesson.write(sample("ex1/bugs/one-diagonal.py") + "\nprint('<b>안녕</b>')\n")
    lesson.one("#input").clear()
    lesson.one("#input").send_keys("4", Keys.ENTER)
    assert "<b>안녕</b>" in lesson.answer()
    assert not lesson.all("#feedback b")

    hints = [lesson.ask("#hint") for _ in range(3)]
    assert [f"{level} of 3" in hint for level, hint in enumerate(hints, 1)] == [True] * 3
    assert "row + col" in lesson.text("#feedback .diff")


def test_the_player_lights_the_editor_and_the_board_takes_queens(lesson, sample):
    lesson.visit("?lang=en#ex3")
    lesson.ask("#show-steps", sample("ex3/solution.py"))
    lesson.driver.switch_to.frame(lesson.one("#steps iframe"))
    lesson.wait("document.querySelector('#board .square')")
    lesson.click("#board")
    lesson.press(Keys.RIGHT, Keys.RIGHT)
    assert lesson.text("#placements") == "2"
    lesson.driver.switch_to.default_content()
    lesson.wait("document.querySelector('.cm-line.lit')?.textContent.includes('grader.place')")

    lesson.ask("#show-by-hand")
    lesson.driver.switch_to.frame(lesson.one("#by-hand iframe"))
    lesson.wait("document.querySelector('#hand .square')")
    lesson.click("#hand .board .square")
    assert lesson.text("#hand-placements") == "1"
    lesson.driver.switch_to.default_content()


def test_the_keyboard_reaches_every_control_and_leaves_the_editor(lesson):
    lesson.visit()
    reached = []
    for _ in range(30):
        lesson.press(Keys.ESCAPE, Keys.TAB)
        reached.append(lesson.evaluate("document.activeElement.id || document.activeElement.role"))
    wanted = "to-ex1 to-ex3 language textbox grade hint input run show-steps open download reset"
    assert set(wanted.split()) <= set(reached)

    lesson.write("def solve(n):")
    lesson.press(Keys.ENTER, "return len([n])")
    assert lesson.code() == "def solve(n):\n    return len([n])"
    lesson.chord(Keys.CONTROL, Keys.ENTER)
    assert "/10" in lesson.answer()


def test_the_statement_and_the_editor_do_not_wait_for_the_grader(lesson, sample):
    lesson.host.gate.clear()
    lesson.visit()
    lesson.write(sample("ex1/solution.py"))
    lesson.click("#grade")
    assert "queens" in lesson.text("#statement") and "0%" in lesson.text("#loading")
    assert "as soon as" in lesson.text("#status")
    lesson.host.gate.set()
    assert "10/10" in lesson.answer()
    assert not lesson.one("#loading").is_displayed()


def test_work_survives_a_reload_a_second_tab_and_starting_again(lesson, sample):
    lesson.visit()
    lesson.write("first = 1")
    first = lesson.driver.current_window_handle
    lesson.driver.switch_to.new_window("tab")
    lesson.visit()
    assert lesson.code() == "first = 1"
    lesson.write("second = 2")
    lesson.driver.close()
    lesson.driver.switch_to.window(first)
    lesson.wait("document.querySelector('.cm-line').textContent == 'second = 2'")

    lesson.click("#reset")
    lesson.visit()
    assert lesson.code() == sample("ex1/starter.py")
    lesson.click("#earlier summary")
    lesson.click("#earlier button")
    assert lesson.code() == "second = 2"


def test_a_full_storage_is_said_and_the_text_stays(lesson):
    lesson.visit()
    lesson.evaluate("Storage.prototype.setItem = () => { throw new Error('full') }")
    lesson.write("kept = 1")
    assert "not saving" in lesson.text("#saved")
    for name in ["ex2", "ex1"]:
        lesson.click(f"#to-{name}")
        lesson.wait(f"document.title.startsWith('{name}')")
    assert lesson.code() == "kept = 1"
    lesson.click("#reset")


def test_a_file_is_opened_as_it_was_saved_and_downloaded_for_batch(lesson, sample, grade, tmp_path):
    def choose(name, content):
        (tmp_path / name).write_bytes(content)
        lesson.one("#file").send_keys(str(tmp_path / name))
        lesson.wait("!document.querySelector('#file').value")
        return lesson.answer()

    lesson.visit()
    code = "# 여왕을 하나씩 놓아 보는 풀이\n" + sample("ex1/solution.py")
    choose("풀이.py", code.replace("\n", "\r\n").encode("cp949"))
    assert lesson.code() == code
    assert "Python only" in choose("ex1.rs", sample("ex1/solution.rs").encode())
    assert lesson.code() == code

    saved = tmp_path / "class/someone"
    saving = {"behavior": "allow", "downloadPath": str(saved)}
    lesson.driver.execute_cdp_cmd("Browser.setDownloadBehavior", saving)
    lesson.click("#download")
    lesson.until(lambda: (saved / "ex1.py").exists())
    grade("batch class --out results --allow-unconfined")
    assert "someone" in (row := (tmp_path / "results/grades.csv").read_text("utf-8-sig"))
    assert ",10," in row
