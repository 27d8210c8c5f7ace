"""The site, as an instructor hosts it."""

import shutil

import hosting
from conftest import PROJECT

MOST_BYTES = 9_500_000
VALIDATOR = """import sys
if sys.stdin.read().split() == open(sys.argv[1]).read().split()[:1]:
    sys.exit(42)
open(sys.argv[3] + "teammessage.txt", "w").write("not the first word")
sys.exit(43)
"""


def test_the_download_is_small(lesson):
    files = [path for path in lesson.host.folder.rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) <= MOST_BYTES


def test_after_one_visit_it_works_offline(lesson, sample):
    lesson.visit()
    lesson.wait_until_kept()
    lesson.host.stop()
    lesson.driver.execute_cdp_cmd("Network.clearBrowserCache", {})
    lesson.visit("?lang=en#ex2")
    assert "10/10" in lesson.ask("#grade", sample("ex2/solution.py"))


def test_a_new_version_replaces_the_old_and_keeps_the_work(lesson, sample):
    lesson.visit()
    lesson.write(sample("ex1/solution.py"))
    lesson.wait_until_kept()
    old, new = next(lesson.host.folder.glob("grade-*")), "grade-000000000000"
    old.rename(old.with_name(new))
    for path in [lesson.host.folder / "index.html", lesson.host.folder / "offline.js"]:
        path.write_text(path.read_text().replace(old.name, new))
    # A tab that was open goes on, even with a new worker.
    lesson.click("#grade")
    lesson.evaluate("document.querySelector('#stop').click()")
    assert "10/10" in lesson.ask("#grade")

    lesson.visit("?lang=en#ex1")
    assert new in lesson.one("script[src]").get_attribute("src")
    assert "10/10" in lesson.ask("#grade")
    lesson.wait_until_kept()


def test_a_learners_export_beside_it_is_its_course(lesson, grade, example_course):
    grade("export site/course.zip --for-learners --exercises course")
    lesson.visit("?lang=en#maze")
    assert len(lesson.all("#exercises a")) == len(list(example_course.glob("*/exercise.toml")))
    lesson.ask("#grade", (example_course / "maze/solution.py").read_text())
    assert "✓" in lesson.text("#to-maze")
    lesson.ask("#grade", next((example_course / "maze/bugs").glob("*.py")).read_text())
    assert "✓" not in lesson.text("#to-maze") and lesson.all("#feedback .cases .bad")

    lesson.wait_until_kept()
    lesson.host.stop()
    lesson.visit()
    assert lesson.all("#to-maze")


def test_a_validator_in_python_judges_the_output(lesson, grade, example_course):
    (example_course / "ant/validator").mkdir()
    (example_course / "ant/validator/check.py").write_text(VALIDATOR)
    spec = example_course / "ant/exercise.toml"
    spec.write_text('validator = "validator"\n' + spec.read_text())
    grade("export site/course.zip --for-learners --exercises course")
    lesson.visit("?lang=en#ant")
    assert "10/10" in lesson.ask("#grade", "print(input().split()[0])")
    assert "not the first word" in lesson.ask("#grade", "print(input())")


def test_a_course_with_secrets_is_refused(lesson, grade, tmp_path):
    def refusal(folder):
        shutil.make_archive(lesson.host.folder / "course", "zip", folder)
        lesson.visit()
        assert not lesson.one("main").is_displayed()
        return lesson.text("#trouble")

    grade("export whole")
    assert "not a learners' copy" in refusal(tmp_path / "whole")
    grade("export copy --for-learners --exercises whole")
    shutil.copy(PROJECT / "exercises/ex1/solution.py", tmp_path / "copy/ex1")
    assert "not a learners' copy" in refusal(tmp_path / "copy")


def test_a_course_as_a_folder_or_a_broken_zip_is_named(lesson, grade):
    (lesson.host.folder / "course.zip").write_text("no zip")
    lesson.visit()
    assert "course.zip" in lesson.text("#trouble")
    (lesson.host.folder / "course.zip").unlink()
    grade("export site/course")
    lesson.visit()
    lesson.until(lambda: "as a folder" in lesson.text("#trouble"))


def test_one_line_puts_an_exercise_into_another_page(lesson, sample, tmp_path):
    manual = (PROJECT / "docs/hosting.md").read_text().splitlines()
    line = next(line for line in manual if line.startswith("<iframe"))
    (tmp_path / "lesson").mkdir()
    html = line.replace("https://example.org/queens/", lesson.host.address)
    (tmp_path / "lesson/index.html").write_text(html)
    with hosting.hosted(tmp_path / "lesson") as other:
        lesson.open(other.address)
    lesson.driver.switch_to.frame(0)
    lesson.wait("document.body.className")
    assert not lesson.one("#exercises").is_displayed()
    assert "113" in lesson.ask("#grade", sample("ex3/solution.py"))
    lesson.driver.switch_to.default_content()

    lesson.visit("?lang=en&exercise=ex9")
    assert "ex1, ex2, ex3" in lesson.text("#trouble")
