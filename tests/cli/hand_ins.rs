//! Who handed in what, and which of their files counts.

use crate::classes::{
    UNFOLLOWED, batch, cells, class, review, right, rows, tarred, totals, wrong, zipped,
};
use crate::support::{Desk, sample};

/// Grades ex3 of a class that leaves nothing unclear.
#[track_caller]
fn clean(files: &[&str], expected: &[&str]) {
    let desk = class(files);
    batch(&desk, "class --exercise ex3 --strict").exits(0).says("Layout:");
    assert_eq!(totals(&desk), expected, "{files:?}");
}

#[test]
fn what_varies_between_names_is_the_student() {
    clean(
        &["ex3/ada.kim.py", "!ex3/ada.lee.py", "ex3/bo.py"],
        &["ada.kim 10", "ada.lee 0", "bo 10"],
    );
    clean(&["hw1_ex3_ada.py", "!hw1_ex3_bo.py"], &["ada 10", "bo 0"]);
    clean(&["cs_101_20260001_ex3.py", "!cs_101_20260002_ex3.py"], &["20260001 10", "20260002 0"]);
    clean(&["queens-dv-x/ex3.py", "!queens-wiz77/ex3.py"], &["dv-x 10", "wiz77 0"]);
    clean(&["a_ex3_ada.py", "!a_ex3_bo.py", "b_ex3_cy.py"], &["a_ada 10", "a_bo 0", "b_cy 10"]);
    clean(&["2026-12345/ex3.py", "!2026-12346/ex3.py"], &["2026-12345 10", "2026-12346 0"]);
    clean(&["team_1/ex3.py", "!team_2/ex3.py"], &["team_1 10", "team_2 0"]);
    clean(&["Ada Lee/ex3.py", "!Ada Park/ex3.py"], &["Ada Lee 10", "Ada Park 0"]);
    clean(&["hw1_ada.py", "!hw1_bo.py"], &["ada 10", "bo 0"]);
    clean(&["submissions/week5/ada/queens/ex3.py"], &["ada 10"]);
    clean(&["ada/queens/ex3.py"], &["ada 10"]);
}

#[test]
fn attempts_are_in_natural_order() {
    clean(&["!ann_2/ex3.py", "ann_10/ex3.py", "!bob_1/ex3.py"], &["ann 10", "bob 0"]);
    clean(&["ann_v1_ex3.py", "!ann_v2_ex3.py", "bob_ex3.py"], &["ann 0", "bob 10"]);
    clean(&["ann_2026-11-03_09-15/ex3.py", "!ann_2026-11-04_08-00/ex3.py"], &["ann 0"]);
    clean(&["ann/ex3 (2).py", "!ann/ex3 (10).py", "ann/ex3.py"], &["ann 0"]);
    clean(&["ann_ex3.py", "!ann_ex3-2.py", "bob_ex3.py"], &["ann 0", "bob 10"]);
}

#[test]
fn canvas_names_may_be_digits_or_end_in_them() {
    let files = [
        "20261234_LATE_4021_880113_ex3.py",
        "!team_1_4022_880114_ex3.py",
        "team_2_LATE_4023_880115_2_ex3.py",
    ];
    let desk = class(&files);
    desk.write("roster.csv", "ID,Name\n20261234,Ada Lee\n7,Bo Kim");
    batch(&desk, "class --exercise ex3 --roster roster.csv").says("leaves out 1 of the 4 rows");
    assert_eq!(
        rows(&desk, "canvas.csv")[1..],
        ["20261234,4021,,10", "team_1,4022,,0", "team_2,4023,,10"]
    );
    assert_eq!(cells(&desk, "grades.csv", &["late", "name"]), ["ex3 Ada Lee", "Bo Kim", "", "ex3"]);
}

#[test]
fn moodle_downloads_join_by_a_name_that_is_unambiguous() {
    let desk = Desk::new();
    let folder = |name: &str, number: u32| format!("{name}_{number}_assignsubmission_file/a.py");
    let people = ["Ada Lee", "Bo Kim", "Bo Kim"];
    for (id, first) in [("ex1", 10), ("ex3", 20)] {
        for (name, number) in people.iter().zip(first..) {
            desk.write(
                &format!("class/CS1-{id}-77/{}", folder(name, number)),
                sample(&format!("{id}/solution.py")),
            );
        }
    }
    batch(&desk, "class --strict").exits(1).says("a Moodle download");
    assert_eq!(totals(&desk)[..2], ["Ada Lee (10) 20", "Bo Kim (11) 10"]);
    assert_eq!((totals(&desk).len(), review(&desk).len()), (5, 4));
}

#[test]
fn a_gradescope_export_names_each_member_of_a_group() {
    let desk = class(&["export/submission_1/ex3.py", "!export/submission_2/ex3.py"]);
    let metadata = "---\nsubmission_1:\n  :submitters:\n  - :sid: '001'\n    :name: Ada Lee\n  - :name: Bo Kim\n    :sid: \n    :email: bo@example.edu\n  :results:\n    output: |\n      :name: Nobody\n...\nsubmission_2:\n  :submitters:\n  - :name: Ada Lee\n    :sid: '002'\n";
    desk.write("class/export/submission_metadata.yml", metadata);
    batch(&desk, "class --exercise ex3 --strict").exits(0).says("Gradescope");
    assert_eq!(
        totals(&desk),
        ["Ada Lee (001) 10", "Ada Lee (002) 0", "Bo Kim (bo@example.edu) 10"]
    );
    desk.write("class/export/submission_metadata.yml", "a: [");
    batch(&desk, "class").exits(2).says("nobody can be named");
}

#[test]
fn a_folder_for_each_section() {
    let files = ["a/ada/ex3.py", "!a/bo/ex3.py", "b/1001_ex3.py", "b/1002_ex3.py"];
    clean(&files, &["1001 10", "1002 10", "ada 10", "bo 0"]);
    clean(&["01분반/가나다/ex3.py", "!02분반/라마바/ex3.py"], &["가나다 10", "라마바 0"]);

    let desk = class(&["1반/가나다/ex3.py", "!2반/가나다/ex3.py"]);
    batch(&desk, "class --exercise ex3");
    assert_eq!(totals(&desk), ["가나다 (1반) 10", "가나다 (2반) 0"]);

    let desk = class(&["ada/ex3.py", "bo/ex3.py", "late/cy/ex3.py", "!late/di/ex3.py"]);
    batch(&desk, "class --exercise ex3 --strict").exits(1).says("may hold several students");
}

#[test]
fn a_student_cannot_hand_in_under_anothers_name() {
    let desk = class(&[
        "!Ada Lee_1_assignsubmission_file/ex3.py",
        "Bo Kim_2_assignsubmission_file/Ada Lee_1_assignsubmission_file/ex3.py",
    ]);
    batch(&desk, "class --exercise ex3");
    assert_eq!(totals(&desk), ["Ada Lee (1) 0", "Bo Kim (2) 10"]);
    clean(&["!ada/ex3.py", "ex3_bo/ada_1_2_ex3.py"], &["ada 0", "bo 10"]);
}

#[test]
fn a_pattern_overrides_the_reading() {
    let desk = class(&["top/x1_kim_ex3.py", "!top/x1_lee_ex3.py", "top/notes.py"]);
    batch(&desk, "class --pattern {student}_{exercise}").exits(0).says("--pattern");
    assert_eq!(totals(&desk), ["x1_kim 10", "x1_lee 0"]);
    assert_eq!(review(&desk), ["no-student"]);
    batch(&desk, "class --pattern {name}").exits(2).says("the fields are");
}

#[test]
fn everyone_who_handed_in_anything_has_a_row_and_reads_why() {
    let desk = class(&["ada/ex3.kt", "cy.7z", "di/ex3.py", "fy_ex3.pdf", "gu.zip", "README.md"]);
    desk.write("class/bo.tar.gz", tarred(&[("work/ex3.py", right())]));
    desk.write("class/ed/ex3.py", vec![b' '; 2 << 20]);
    batch(&desk, "class --exercise ex3").exits(0).says("To review before the marks go out: 5");
    assert_eq!(totals(&desk), ["ada 0", "bo 10", "cy 0", "di 10", "ed 0", "fy 0", "gu 0"]);
    for (student, file, why) in [
        ("ada", "ex3.kt", "language"),
        ("cy", "cy.7z", "7z, rar"),
        ("ed", "ed/ex3.py", "1 MiB"),
        ("fy", "fy_ex3.pdf", "PDF"),
        ("gu", "gu.zip", "readable"),
    ] {
        let feedback = desk.read(&format!("out/feedback/{student}.txt")).replace('\n', " ");
        assert!(
            feedback.contains(file) && feedback.contains(why) && !feedback.contains("MISSING"),
            "{feedback}"
        );
        assert!(desk.read("out/unmatched.csv").contains(file));
    }
    let page = desk.read("out/report.html");
    assert!(page.find("id=\"review\"").unwrap() < page.find("id=\"distribution\"").unwrap());
}

#[test]
fn a_download_may_be_a_tar_and_may_not_be_locked() {
    let desk = Desk::new();
    desk.write("class.tgz", tarred(&[("./ada/ex3.py", right()), ("./bo/ex3.py", wrong())]));
    batch(&desk, "class.tgz --exercise ex3").exits(0);
    assert_eq!(totals(&desk), ["ada 10", "bo 0"]);
    desk.write("cut.tgz", &std::fs::read(desk.path("class.tgz")).unwrap()[..200]);
    batch(&desk, "cut.tgz").exits(2).says("not a readable");

    desk.write("class.zip", zipped(&[("ada/ex3.py", right()), ("bo/", String::new())]));
    batch(&desk, "class.zip --exercise ex3").exits(0);
    assert_eq!(totals(&desk), ["ada 10", "bo 0"]);

    // The lowest bit of an entry's flags says that it is encrypted.
    let mut locked = zipped(&[("ada/ex3.py", right())]);
    let directory = locked.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    locked[6] |= 1;
    locked[directory + 8] |= 1;
    desk.write("locked.zip", locked);
    batch(&desk, "locked.zip").exits(2).says("encrypted");
}

#[test]
fn a_starter_a_test_or_a_helper_never_beats_work() {
    let desk = class(&["ada_1_10_queens.py", "bo_2_20_ex3.py", "cy_3_30_queens.py"]);
    desk.write("class/ada_1_11_util.py", "x = 1");
    desk.write("class/ada_1_12_grader.py", wrong());
    desk.write("class/bo_2_21_test_ex3.py", wrong());
    desk.write(
        "class/bo_2_22_ex3-2.py",
        format!("import grader\n{}# later", sample("ex3/starter.py")),
    );
    desk.write("class/cy_3_31_ex3.rs", sample("ex3/starter.rs"));
    batch(&desk, "class --exercise ex3 --strict").exits(0);
    assert_eq!(totals(&desk), ["ada (1) 10", "bo (2) 10", "cy (3) 10"]);
    assert_eq!(rows(&desk, "unmatched.csv").len(), 5);
}

#[test]
fn where_nothing_says_which_is_later_the_best_is_kept_and_reviewed() {
    let desk = class(&["ada/ex3_a.py", "!ada/ex3_final.py", "bo/ex3.py", "bo/backup/ex3.py"]);
    batch(&desk, "class --exercise ex3").exits(0).says("ada/ex3_a.py (10), ada/ex3_final.py (0)");
    assert_eq!(
        (totals(&desk), review(&desk)),
        (vec!["ada 10".into(), "bo 10".into()], vec!["ada ex3 several-files".into()])
    );
}

#[test]
fn a_number_names_its_exercise() {
    let desk = Desk::new();
    for (name, id) in [("과제1", "ex1"), ("문제2", "ex2"), ("hw3", "ex3")] {
        desk.write(&format!("class/Fake/{name}.py"), sample(&format!("{id}/solution.py")));
    }
    batch(&desk, "class --strict").exits(0);
    assert_eq!(totals(&desk), ["Fake 30"]);
    batch(&desk, "class --exercise ex1 --strict").exits(0);
    assert_eq!(totals(&desk), ["Fake 10"]);
    desk.grade("check class").exits(0).says("Fake/과제1.py");
}

#[test]
fn a_search_that_could_not_be_followed_is_reviewed() {
    let desk = Desk::new();
    desk.write("class/ada/ex1.py", UNFOLLOWED);
    batch(&desk, "class --exercise ex1");
    assert_eq!(review(&desk), ["ada ex1 unfollowed"]);
}

#[test]
fn a_title_names_its_exercise() {
    for start in ["ada/", "ada_"] {
        let desk = class(&["bo_ex3.py"]);
        desk.write(
            &format!("class/{start}count_the_solutions_on_3x3.py"),
            sample("ex1/solution.py"),
        );
        desk.write(&format!("class/{start}4×4의 첫해.py"), sample("ex2/bugs/one-diagonal.py"));
        batch(&desk, "class --strict").exits(0);
        assert_eq!(
            rows(&desk, "grades.csv"),
            ["ada,10,2,0,12,,ex2:one-diagonal", "bo,0,0,10,10,,"]
        );
    }
}

#[test]
fn one_line_lists_all_the_work_that_did_not_build() {
    let desk = class(&["ada/ex3.py"]);
    desk.write("class/bo/ex3.py", "def solve(n:");
    desk.write("class/cy/ex1.rs", "fn solve(n: usize) -> usize { n.from_the_future() }");
    batch(&desk, "class --strict").exits(1).says("did not build: bo: ex3; cy: ex1.");
    assert_eq!(review(&desk), ["not-built"]);
    desk.write(
        "policy.toml",
        "format_version = 1\nstudent.bo.set.ex3 = 0\nstudent.cy.reviewed = ['not-built']",
    );
    batch(&desk, "class --strict --policy policy.toml").exits(0);
}
