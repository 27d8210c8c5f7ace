"""The report on a class."""

import unicodedata

import pytest
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

NFD = unicodedata.normalize("NFD", "가나다")
HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture
def report(grade, sample, tmp_path):
    files = {
        "alpha/ex2.py": sample("ex2/solution.py"),
        "alpha/ex3.py": sample("ex3/solution.py"),
        "bravo/ex2.py": sample("ex2/bugs/one-diagonal.py"),
        "bravo/ex3.py": sample("ex3/bugs/unnamed.adjacent-rows.py"),
        "가나다/ex2.py": sample("ex2/bugs/one-diagonal.py"),
        "가나다/ex3.py": sample("ex3/bugs/unnamed.adjacent-rows.py") + "# mine\n",
        f"{HOSTILE}/ex2.py": f"def solve(n):\n    raise ValueError('</template>{HOSTILE}')\n",
    }
    for name, text in files.items():
        path = tmp_path / "class" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    grade("batch class --out out --allow-unconfined")
    return tmp_path / "out/report.html"


def names(page, within):
    return [button.text for button in page.all(f"{within} .link") if button.is_displayed()]


def test_bugs_are_listed_with_who_made_them(page, report):
    page.open(report)
    assert "one-diagonal" in page.text("#bugs summary")
    assert names(page, "#bugs") == ["bravo", "가나다"]
    assert names(page, "#unnamed") == ["bravo", "가나다"]
    assert "25%" in page.text("#pass-rate")
    page.click("#bugs .link")
    assert "row + col" in page.text("#feedback-text")


def test_the_table_sorts_and_filters(page, report):
    page.open(report, width=360)
    assert page.fits()
    page.open(report)
    total = page.all("#students th button")[4]
    total.click()
    assert names(page, "#students")[0] == HOSTILE
    total.click()
    assert names(page, "#students")[0] == "alpha"
    page.one("#filter").send_keys("one-diag")
    assert sorted(names(page, "#students")) == ["bravo", "가나다"]


def test_students_text_stays_text(page, report):
    page.open(report)
    page.click("#students .link")
    assert page.text("#feedback-name") == HOSTILE
    assert "</template><img" in page.text("#feedback-text")
    assert page.all("img") == []


def test_sections_names_and_sources(page, grade, sample, tmp_path):
    for student, path in [("1001", "ex2/bugs/one-diagonal.py"), ("1002", "ex2/solution.py")]:
        (tmp_path / "class" / student).mkdir(parents=True)
        (tmp_path / "class" / student / "ex2.py").write_text(sample(path))
    (tmp_path / "roster.csv").write_text("학번,이름,분반\n1001,Ada Lee,1\n1002,가나다,2\n")
    grade("batch class --out out --allow-unconfined --exercise ex2 --roster roster.csv")
    page.open(tmp_path / "out/report.html", width=360)
    for words, found in [("lee, ada", "1001"), ("diagonal is not", "1001"), (NFD, "1002")]:
        page.driver.execute_script("filter.value = arguments[0]; narrow()", words)
        assert [name[:4] for name in names(page, "#students")] == [found]
    page.driver.execute_script("filter.value = ''")
    Select(page.one("#section")).select_by_value("1")
    assert names(page, "#students") == ["1001 Ada Lee"]

    page.click("#students .link")
    top = page.evaluate("scrollY")
    assert "in d1" in page.text("#feedback mark")
    assert page.evaluate("dialog.querySelector('button').getBoundingClientRect().right") <= 360
    page.driver.back()
    assert not page.one("#feedback").is_displayed()
    assert page.evaluate("scrollY") == top


def test_a_projects_cause_is_lit_in_its_file(page, grade, project, tmp_path):
    for student in ["ada", "bob"]:
        rules = project("sibling_ex2.py", f"class/{student}") / "rules.py"
    rules.write_text(rules.read_text().replace("abs(c - col)", "c - col"))
    grade("batch class --out out --allow-unconfined --exercise ex2")
    page.open(tmp_path / "out/report.html")
    page.click("#student-1 .link")
    assert "c - col ==" in page.text("#feedback mark")
    headings = [heading.text for heading in page.all("#feedback .heading")]
    assert headings == ["# solver.py", "# rules.py", "# run.py"]


PEOPLE = ["José Núñez", "Mo Roe", "Søren Featherstonehaugh-Roe", *(f"Ada {n}" for n in "BCDEFGHI")]
POLICY = """format_version = 1
due = 2026-10-13T23:59:00+09:00
late.percent_per_day = 12.5
student.2026-10003.set.ex2 = 10
"""


@pytest.fixture
def term(grade, sample, tmp_path):
    """The report on a class with a policy, a long source, copies and many review lines."""
    remarks = "# a remark that is long enough to fill the page\n" * 900
    files = [
        (0, 15, "ex2.py", sample("ex2/solution.py")),
        (0, 12, "ex3.py", remarks + sample("ex3/bugs/one-diagonal.py")),
        (1, 30, "ex2.py", sample("ex2/solution.py") + "# the copy\n"),
        (2, 12, "ex2.py", sample("ex2/bugs/missing-remove.py")),
        *((student, 12, "ex2.pdf", "") for student in range(3, len(PEOPLE))),
    ]
    (tmp_path / "class").mkdir()
    for student, day, name, text in files:
        path = tmp_path / f"class/Q_2026-{10000 + student}_attempt_2026-10-{day}-09-00-00_{name}"
        path.write_text(text)
    rows = "".join(f"2026-{10000 + at},{name}\n" for at, name in enumerate(PEOPLE))
    (tmp_path / "roster.csv").write_text(f"ID,Name\n{rows}")
    (tmp_path / "policy.toml").write_text(POLICY)

    def report(lang="en"):
        inputs = f"--roster roster.csv --policy policy.toml --lang {lang}"
        grade(f"batch class --out out --allow-unconfined --exercise ex2,ex3 {inputs}")
        return tmp_path / "out/report.html"

    return report


BROKEN_NUMBERS = r"""
const found = [], walker = document.createTreeWalker(document.querySelector(arguments[0]), 4);
while (walker.nextNode()) for (const match of walker.currentNode.data.matchAll(/\d[\d.-]*\d/g)) {
  const range = new Range();
  range.setStart(walker.currentNode, match.index);
  range.setEnd(walker.currentNode, match.index + match[0].length);
  if (range.getClientRects().length > 1) found.push(match[0]);
}
return found;
"""


def is_in_view(page, selector):
    box = page.evaluate(f"document.querySelector('{selector}').getBoundingClientRect()")
    width, height = page.evaluate("[innerWidth, innerHeight]")
    return box["left"] >= 0 and box["right"] <= width and 0 <= box["top"] < height


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_a_name_and_its_total_are_seen_together_and_no_number_breaks(page, term, lang):
    report = term(lang)
    for width in [390, 720, 1280]:
        page.open(report, width=width)
        assert page.fits()
        for part in ["#students", "#bugs", "#copies", "#pass-rate"]:
            assert page.driver.execute_script(BROKEN_NUMBERS, part) == []
        page.evaluate("document.querySelector('#student-2').scrollIntoView({block: 'center'})")
        assert is_in_view(page, "#student-2 .link") and is_in_view(page, "#student-2 .total")


def test_on_a_phone_sentences_wrap_and_tables_keep_their_lines(page, term):
    page.open(term(), width=390)
    page.click("#student-2 .link")
    assert page.evaluate("dialog.scrollWidth <= dialog.clientWidth")
    table = page.one("#feedback section .said pre")
    line_height = float(table.value_of_css_property("line-height").removesuffix("px"))
    lines = table.text.count("\n") + 1
    assert lines > 5 and table.get_property("clientHeight") == pytest.approx(
        lines * line_height, 0.05
    )


def test_ticks_and_totals_follow_the_final_mark(page, term):
    page.open(term())
    marks = [page.text(f"#student-{at} [data-label=ex2]").split()[:2] for at in [0, 1, 3]]
    assert marks == [["△", "7.5"], ["✗", "0"], ["✓", "10"]]
    assert "review lines" not in page.text("#unnamed")
    page.click("#student-0 .link")
    said = page.text("#feedback-text")
    assert "Final mark: 7.5/20" in said and "raw mark 10/10" in said and "\n  total" not in said


def test_every_review_line_is_shown_and_leads_to_its_student(page, term):
    page.open(term())
    assert len(names(page, "#review")) == 7
    assert page.one("#review ul").value_of_css_property("max-height") == "none"
    page.click("#review .link")
    assert page.text("#feedback-name") == "2026-10004 Ada C"


def test_a_name_under_a_bug_opens_at_its_blamed_line(page, term):
    page.open(term())
    page.click("#bugs [data-subject=one-diagonal]")
    blamed = "#feedback [data-exercise=ex3] mark"
    assert is_in_view(page, "#feedback [data-exercise=ex3] h3") and is_in_view(page, blamed)
    assert "in d1" in page.text(blamed)
    assert f"ex3.py:{page.one(blamed).get_attribute('data-line')}" in page.text("#feedback-text")
    assert "lines left out" in page.one("#feedback .gap").get_property("textContent")


def test_copies_are_named_folded_and_seen_side_by_side(page, term):
    page.open(term())
    assert "José Núñez, 2026-10001 Mo Roe" in page.text("#copies .group summary")
    page.click("#copies [data-compare]")
    left, right = page.all("#feedback .source")
    assert left.rect["y"] == right.rect["y"] and left.rect["x"] < right.rect["x"]
    assert "# the copy" in right.get_property("textContent")
    Select(page.all("#feedback select")[1]).select_by_index(0)
    assert "# the copy" not in page.one("#feedback-text").get_property("textContent")
    page.click("#feedback form button")
    page.click("#copies summary")
    assert names(page, "#copies") == []


def test_search_goes_by_words_ignores_accents_counts_and_survives_back(page, term):
    page.open(term())
    for words, found in [("nunez", "José"), ("SOREN", "Søren"), ("remove", "Søren"), ("mo", "Mo")]:
        page.one("#filter").clear()
        page.one("#filter").send_keys(words)
        assert [name.split()[1] for name in names(page, "#students")] == [found]
        assert page.text("#found") == "1 of 11"
    page.driver.get("about:blank")
    page.driver.back()
    WebDriverWait(page.driver, 10).until(lambda _: page.text("#found") == "1 of 11")
    assert page.one("#filter").get_property("value") == "mo"
    assert names(page, "#students") == ["2026-10001 Mo Roe"]


def test_the_pass_rate_counts_the_ticks(page, term, tmp_path):
    rules = "student.2026-10004.set.ex3 = 10\nstudent.2026-10003.set.ex3 = 4\n"
    (tmp_path / "policy.toml").write_text(f"{POLICY}{rules}student.2026-10005.set.ex2 = 10\n")
    page.open(term())
    for rate, exercise, passed in zip(page.all(".rate"), ["ex2", "ex3"], [3, 1], strict=True):
        ticks = page.all(f"[data-label={exercise}] :is(.good, .reduced)")
        assert len(ticks) == passed and f" {passed}/11 " in rate.text


def test_students_are_sorted_by_name_or_by_id(page, term):
    page.open(term())
    page.click("#by-name")
    assert names(page, "#students")[0] == "2026-10003 Ada B"
    page.click("#by-name")
    assert names(page, "#students")[0] == "2026-10002 Søren Featherstonehaugh-Roe"
    page.click("#students th button")
    assert names(page, "#students")[0] == "2026-10000 José Núñez"


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_on_a_phone_the_reason_for_not_grading_is_in_view(page, term, lang):
    page.open(term(lang), width=360)
    page.evaluate("document.querySelector('#unmatched').scrollIntoView()")
    assert is_in_view(page, "#unmatched td:last-child")


def test_backticks_become_code_and_what_they_hold_stays_text(page, report, grade, tmp_path):
    (tmp_path / "class/alpha/ex1.py").write_text("def other():\n    pass\n")
    (tmp_path / f"class/alpha/`{HOSTILE}`.py").write_text("x = 1\n")
    (tmp_path / "class/bravo/ex1.py").write_text("def solve(n):\n    raise ValueError('`a`b')\n")
    grade("batch class --out out --allow-unconfined")
    page.open(report)
    page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")
    assert "solve" in page.text("#unnamed summary:has(code:not(.soft))")
    page.click("#student-1 .link")
    assert "solve" in page.text("#feedback .said p code")
    assert not any("`" in said.text for said in page.all("#feedback .said"))
    assert page.all("img") == []
    page.open(report)
    page.click("#student-2 .link")
    assert "`a`b" in page.text("#feedback [data-exercise=ex1] .said")
    assert "[one-diagonal]\nrow - col is" in page.text("#feedback [data-exercise=ex2] .said")


TEAMS = ["Team 1", "Team 2", "Team 20", "Team 3"]


@pytest.fixture
def teams(grade, sample, tmp_path):
    """The report on teams of two, of which the first two handed the same program in."""
    files = ["solution.py", "solution.py", "bugs/one-diagonal.py", "bugs/missing-remove.py"]
    for team, name in zip(TEAMS, files, strict=True):
        (tmp_path / "class" / team).mkdir(parents=True)
        (tmp_path / "class" / team / "ex2.py").write_text(sample(f"ex2/{name}"))
    rows = "".join(f"{2000 + at},{PEOPLE[at]},{TEAMS[at // 2]}\n" for at in range(8))
    (tmp_path / "roster.csv").write_text(f"ID,Name,Team\n{rows}")
    grade("batch class --out out --allow-unconfined --exercise ex2 --roster roster.csv")
    return tmp_path / "out/report.html"


def test_a_team_is_chosen_from_a_menu_or_found_by_its_name(page, teams):
    page.open(teams, width=360)
    assert page.fits()
    menu = Select(page.one("#team"))
    assert [option.text for option in menu.options[1:]] == ["Team 1", "Team 2", "Team 3", "Team 20"]
    menu.select_by_value("Team 2")
    assert [name[:4] for name in names(page, "#students")] == ["2002", "2003"]
    menu.select_by_index(0)
    page.one("#filter").send_keys("team 2")
    assert [name[:4] for name in names(page, "#students")] == ["2002", "2003"]


def test_copies_name_their_teams(page, teams):
    page.open(teams)
    assert "Team 1, Team 2" in page.text("#copies .group summary")
    assert names(page, "#copies [data-team='Team 1']") == ["2000 José Núñez", "2001 Mo Roe"]
    page.click("#copies [data-compare]")
    sides = [Select(menu).first_selected_option.text for menu in page.all("#feedback select")]
    assert [side.split(":")[0] for side in sides] == ["Team 1", "Team 2"]
