"""The step player and the board to try by hand."""

import re

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait


@pytest.fixture
def replay(page, grade, tmp_path):
    def open_page(arguments, source=None, **view):
        if source:
            (tmp_path / arguments.split()[0]).write_text(source)
        grade(f"replay {arguments} --out page.html")
        page.open(tmp_path / "page.html", **view)

    return open_page


def pieces(page, board):
    cells = page.evaluate(
        f"[...document.querySelectorAll('{board} .square')].map(c => c.className)"
    )
    size = round(len(cells) ** 0.5)
    return [divmod(at, size) for at, names in enumerate(cells) if "piece" in names.split()]


def counts(page, prefix=""):
    return int(page.text(f"#{prefix}placements")), int(page.text(f"#{prefix}removals"))


def test_the_learners_search_is_played_by_keys(page, replay, sample):
    replay("ex3.py", sample("ex3/solution.py"))
    page.press(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.LEFT)
    assert pieces(page, "#board") == [(0, 0), (1, 2)]
    assert "grader.place" in page.text("#source [aria-current]")
    page.press(Keys.END)
    assert [col for _, col in pieces(page, "#board")] == [0, 4, 7, 5, 2, 6, 1, 3]
    assert counts(page) == (113, 105)
    assert not page.one("#jump").is_displayed()


def test_play_stops_at_the_first_wrong_step(page, replay, sample):
    replay("ex2.py", sample("ex2/bugs/one-diagonal.py"))
    Select(page.one("#case")).select_by_value("4")
    Select(page.one("#speed")).select_by_value("30")
    page.click("#play")
    WebDriverWait(page.driver, 30).until(lambda _: page.one("#wrong").is_displayed())
    assert "row + col = 3" in page.text("#reason")
    assert pieces(page, "#board") == [(0, 0), (1, 2), (2, 1)]
    assert pieces(page, "#expected") == [(0, 0)]
    assert page.text("#play") == "Play"


def test_a_search_that_ends_too_soon_shows_the_missed_square(page, replay, sample):
    replay("ex2.py --lang ko", sample("ex2/bugs/missing-remove.py"), width=360, scheme="dark")
    page.click("#jump")
    assert "이미 거뒀는데" in page.text("#reason")
    assert page.text("#board .missed") == "?"
    assert pieces(page, "#expected") == [(0, 1)]
    assert page.fits()
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(20, 22, 27)"


def test_a_long_trace_is_cut_with_a_notice(page, replay, sample):
    replay("ex1.py", sample("ex1/accepted/judge-style.py"))
    Select(page.one("#case")).select_by_value("8")
    assert "15720 steps" in page.text("#cut")
    assert 0 <= page.box("#cut")["top"] - page.box("#placements")["bottom"] < 30
    assert page.text("#position") == "Step 0 of the first 5000"
    assert page.one("#slider").get_attribute("max") == "5000"


def test_a_search_that_outran_the_recorder_has_no_length(page, replay, reported):
    replay("ex1.py", reported("wrong/long_ex1.py"))
    Select(page.one("#case")).select_by_value("7")
    assert re.findall(r"\d+", page.text("#cut")) == ["5000"]


def test_source_stays_text(page, replay, sample):
    markup = "</script><img src=x onerror=\"document.title='run'\">"
    replay("ex2.py", f"# {markup}\n" + sample("ex2/solution.py"))
    assert markup in page.text("#source")
    assert page.all("img") == []


def test_the_hand_board_explains_and_counts(page, replay):
    replay("--exercise ex2", width=360)
    square = lambda row, col: page.all("#hand-board .square")[row * 4 + col]  # noqa: E731
    page.click("#guess-yes")
    square(0, 0).click()
    square(1, 0).click()
    assert "row 0, column 0 is in the same column" in page.text("#hand-caption")
    square(1, 1).click()
    assert "same diagonal" in page.text("#hand-caption")
    page.press(Keys.RIGHT, Keys.ENTER)
    assert "dead end" in page.text("#hand-caption")
    page.press(Keys.BACKSPACE)
    square(1, 3).click()
    assert "settles" not in page.text("#guess-result")
    square(2, 1).click()
    assert "That settles it: you have tried every way" in page.text("#guess-result")
    for _ in range(3):
        page.click("#take-back")
    for row, col in enumerate([1, 3, 0, 2]):
        square(row, col).click()
    assert "A solution" in page.text("#hand-caption")
    assert counts(page, "hand-") == (8, 4)
    assert "cannot work" in page.text("#guess-result")
    assert page.fits()

    page.click("#show-player")
    page.press(Keys.END)
    assert counts(page) == (8, 4)
    assert page.all("#source") == []


@pytest.mark.parametrize(
    ("slip", "result", "ending"),
    [
        ("1 // 0", "crashed", "ZeroDivisionError"),
        ("sum(iter(int, 1))", "timed out", "ran out of time"),
        ("count(0) + 1", "Your answer is 1, and the expected one is 0", "not the expected one"),
    ],
)
def test_how_a_case_ended_is_shown(page, replay, sample, slip, result, ending):
    replay("ex1.py", sample("ex1/solution.py").replace("return count(0)", f"return {slip}"))
    assert result in page.text("#result")
    assert ending in page.text("#ending")
    assert "✕" in Select(page.one("#case")).first_selected_option.text
    assert ("–" in page.text("#case")) == (result == "timed out")


def test_the_cause_is_lit_at_the_wrong_step_on_a_phone(page, replay, sample):
    replay("ex2.py", sample("ex2/bugs/one-diagonal.py"), width=360)
    page.click("#jump")
    assert "This test lets 1,0 through" in page.text("#story .cause")
    assert page.text("#now").split(" │ ")[1] in page.text("#source .cause")
    height = (
        "byId('now').getBoundingClientRect().bottom - byId('board').getBoundingClientRect().top"
    )
    assert page.evaluate(height) < 560


def test_the_cause_is_lit_only_on_the_board_where_it_was_found(page, replay, sample):
    replay("ex1.py", sample("ex1/bugs/one-diagonal.py"))
    page.click("#jump")
    assert " in cols or " in page.text("#source [aria-current]")
    assert page.text("#values-step") == "as the lit line read them"
    assert [name.text for name in page.all("#variables .marked dt")] == ["col", "cols", "row", "d1"]
    Select(page.one("#case")).select_by_value("4")
    page.click("#jump")
    assert "grader.place" in page.text("#source [aria-current]")


def test_steps_that_are_not_sure_are_not_played(page, replay, reported):
    replay("ex1.py", reported("wrong/same-row_ex1.py"))
    page.press(Keys.RIGHT, Keys.SPACE, Keys.END)
    assert "could not be read for sure" in page.text("#caption")
    assert pieces(page, "#board") == []
    assert not any(page.one(part).is_displayed() for part in ("#play", "#slider", "#placements"))
    assert "ran out of stack" in page.text("#ending")


def test_a_grid_is_in_view_row_by_row(page, replay, reported):
    replay("ex1.c", reported("wrong/global-grid_ex1.c"))
    Select(page.one("#case")).select_by_value("8")
    page.press(Keys.RIGHT)
    assert len(page.text("#variables .grid dd").splitlines()) == 9
    assert page.box("#variables .grid")["bottom"] <= page.box("#variables")["bottom"]
    assert page.is_in_view("#source [aria-current]")


def test_the_counts_are_the_tables(page, replay, sample):
    replay("ex3.py", sample("ex3/bugs/unreported-remove.py"))
    Select(page.one("#case")).select_by_value("8")
    page.press(Keys.END)
    assert counts(page) == (113, 0)
    assert "ends" in page.text("#caption")


def test_keys_work_after_any_click_and_solutions_are_announced(page, replay, sample):
    replay("ex1.py", sample("ex1/solution.py"))
    assert "×3.7" in page.text("#growth")
    Select(page.one("#case")).select_by_value("1")
    page.click("#start")
    page.press(Keys.RIGHT)
    assert "solution 1" in page.text("#caption")
    Select(page.one("#case")).select_by_value("8")
    page.click("#next")
    page.press(Keys.SPACE)
    assert (page.text("#position"), page.text("#play")) == ("Step 2 of 4112", "Play")
    page.click("#board")
    page.press(Keys.SPACE)
    assert page.text("#play") == "Pause"
    page.click("#show-hand")
    assert len(page.all("#hand-board .square")) == 9


@pytest.mark.parametrize("width", [360, 1280])
def test_another_puzzle_is_played_on_its_authors_drawing(page, replay, example_course, width):
    text = (example_course / "sudoku/bugs/no-box-check.py").read_text()
    replay("sudoku.py --exercises course", text, width=width)
    assert len(page.all("#board .picture span")) == 16
    page.click("#jump")
    assert page.text("#board .picture .wrong") == "2"
    assert "in its box" in page.text("#reason")
    assert page.one("#board").get_attribute("aria-label").startswith("Pieces: (cell 0, digit 1)")
    assert page.fits()


def test_a_line_is_cited_and_lit_within_its_part(page, replay, project):
    folder = project("sibling_ex2.py", "ex2")
    rules = folder / "rules.py"
    rules.write_text(rules.read_text().replace("abs(c - col)", "c - col"))
    replay("ex2", width=360)
    page.click("#jump")
    assert page.text("#now").startswith("rules.py, line 4 │ if c == col")
    assert page.text("#story .cause strong") == "rules.py, line 4"
    lit = page.one("#source [aria-current]")
    assert (lit.get_attribute("data-number"), lit.get_attribute("class")) == ("4", "cause")
    assert page.fits()


def test_the_board_fills_a_projector_with_the_code_beside_it(page, replay, sample):
    replay("ex2.py", sample("ex2/bugs/one-diagonal.py"), height=720)
    for button in ("#next", "#jump"):
        page.click(button)
        assert page.box("#board")["height"] > 520
        for part in ("#board", "#caption", "#play", "#variables", "#source [aria-current]"):
            assert page.is_in_view(part), part
    assert page.box("#source")["left"] > page.box("#board")["right"]
    assert page.box("#source")["height"] > 150
    assert page.is_in_view("#wrong")


def test_the_variables_follow_the_steps(page, replay, sample):
    replay("ex3.py --input 4", sample("ex3/accepted/no-calls.py"))
    values = lambda: dict(  # noqa: E731
        zip(*([part.text for part in page.all(f"#variables {tag}")] for tag in ("dt", "dd")))
    )
    assert values() == {}
    page.press(Keys.RIGHT, Keys.RIGHT)
    assert (values()["col"], values()["cols"]) == ("2", "{0, 2}")
    page.press(Keys.RIGHT)
    assert "comes back from" in page.text("#caption")
    assert page.text("#values-step") == "as at step 2"
    page.press(Keys.RIGHT)
    assert (values()["col"], values()["cols"]) == ("3", "{0, 3}")


def test_the_jump_brings_the_board_into_view_on_a_phone(page, replay, sample):
    replay("ex2.py", sample("ex2/bugs/one-diagonal.py"), width=360, height=640)
    page.evaluate("byId('jump').scrollIntoView()")
    assert not page.is_in_view("#board")
    page.click("#jump")
    assert page.is_in_view("#board")


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("bug", ["one-diagonal", "missing-remove"])
def test_the_jump_shows_the_reason_with_the_board_on_a_phone(page, replay, sample, bug, language):
    replay(f"ex2.py --lang {language}", sample(f"ex2/bugs/{bug}.py"), width=390, height=664)
    for size in ("4", "8"):
        Select(page.one("#case")).select_by_value(size)
        page.click("#jump")
        assert all(page.is_in_view(part) for part in ("#board", "#now", "#reason"))
    assert page.fits()


def test_back_keeps_the_menu_and_the_board_in_step(page, replay, sample, tmp_path):
    replay("ex1.py", sample("ex1/solution.py"))
    Select(page.one("#case")).select_by_value("6")
    (tmp_path / "other.html").write_text("<p>Elsewhere")
    page.driver.get((tmp_path / "other.html").as_uri())
    page.driver.back()
    size = int(page.one("#case").get_attribute("value"))
    assert len(page.all("#board .square")) == size * size


@pytest.mark.parametrize("bug", ["missing-remove", "one-diagonal", "does-not-stop"])
def test_the_step_has_one_number(page, replay, sample, bug):
    replay("ex2.py", sample(f"ex2/bugs/{bug}.py"))
    page.click("#jump")
    [told, shown] = [
        re.search(r"[Ss]tep (\d+)", page.text(id))[1] for id in ("#reason", "#position")
    ]
    assert told == shown
