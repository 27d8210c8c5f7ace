"""The report on a class."""

import unicodedata

import pytest
from selenium.webdriver.support.select import Select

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
