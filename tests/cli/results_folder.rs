//! What `--out` may overwrite and remove.

use std::fs;

use crate::classes::{batch, batch_args, class, review, right, rows, totals};
use crate::support::{Desk, project};

#[test]
fn no_output_overwrites_an_input() {
    let desk = class(&["ada/ex3.py", "bo/ex3.py"]);
    desk.write("out/grades.csv", "ID\nada");
    batch(&desk, "class --roster out/grades.csv").exits(2).says("would overwrite");
    assert_eq!(desk.read("out/grades.csv"), "ID\nada");
    batch(&desk, "class --out class/bo").exits(2).says("may be a student's");
    desk.write("feedback/ada/ex3.py", right());
    batch(&desk, "feedback --out .").exits(2).says("would overwrite");
    desk.write("ex3.py.txt", right());
    desk.grade("replay ex3.py.txt --out ./ex3.py.txt").exits(2).says("not overwritten");
    assert_eq!(desk.read("ex3.py.txt"), right());
}

#[test]
fn an_earlier_results_folder_is_no_student() {
    let desk = class(&["ada/ex3.py", "bo/ex3.py"]);
    for _ in 0..2 {
        batch(&desk, "class --exercise ex3 --out class/marks").exits(0);
    }
    batch(&desk, "class --exercise ex3").exits(0).says("results of an earlier run");
    assert_eq!(totals(&desk), ["ada 10", "bo 10"]);
    assert!(review(&desk).is_empty());
}

#[test]
fn a_rerun_removes_what_it_no_longer_writes_and_nothing_else() {
    for has_manifest in [true, false] {
        let desk = class(&["ada_1_2_ex3.py"]);
        batch(&desk, "class --exercise ex3").exits(0);
        if !has_manifest {
            fs::remove_file(desk.path("out/.grade-written.json")).unwrap();
        }
        desk.write("out/feedback/mine.txt", "");
        desk.write("next/CON/ex3.py", right());
        batch(&desk, "next --exercise ex3").exits(0);
        let names =
            fs::read_dir(desk.path("out/feedback")).unwrap().map(|file| file.unwrap().file_name());
        let mut names: Vec<_> = names.collect();
        names.sort();
        assert_eq!(names, ["CON_.txt", "mine.txt"]);
        assert!(!desk.path("out/canvas.csv").exists());
    }
}

#[test]
fn a_second_run_waits_for_the_first() {
    let desk = class(&["ada/ex3.py"]);
    let lock = fs::File::open(desk.write("out/.grade-lock", "")).unwrap();
    lock.lock().unwrap();
    let mut command = desk.command(&batch_args("class --exercise ex3"));
    let said = fs::File::create(desk.path("said")).unwrap();
    let mut child = command.stdout(std::process::Stdio::null()).stderr(said).spawn().unwrap();
    crate::support::wait_until(|| desk.read("said").contains("Another run"));
    assert!(!desk.path("out/feedback/ada.txt").exists());
    drop(lock);
    assert!(child.wait().unwrap().success());
    assert_eq!(totals(&desk), ["ada 10"]);
}

fn released(name: &str) -> String {
    fs::read_to_string(project("tests/cli/released").join(name)).unwrap()
}

/// Puts back the inputs and the results of a release, whose names in `released` have this `start`.
fn restore(desk: &Desk, start: &str) {
    for (name, to) in [
        ("policy.toml", "policy.toml"),
        ("roster.csv", "roster.csv"),
        ("results.json", "out/results.json"),
        ("written.json", "out/.grade-written.json"),
    ] {
        desk.write(to, released(&format!("{start}{name}")));
    }
}

/// Commit 28336b1 wrote `released/canvas`, and named those who handed in as the download does.
#[test]
fn rows_that_a_release_named_otherwise_are_no_changes() {
    let desk = class(&[
        "leeada_701_88001_ex3.py",
        "owls_702_88002_ex3.py",
        "roedi_LATE_704_88003_ex3.py",
        "!nickname_799_88004_ex3.py",
    ]);
    restore(&desk, "canvas/");
    desk.write("out/feedback/leeada_701.txt", "");
    batch(&desk, "class --exercise ex3 --roster roster.csv --policy policy.toml").exits(0);
    assert_eq!(rows(&desk, "changes.csv"), [""; 0]);
    assert_eq!(totals(&desk)[..3], ["Fy, Ed (705) 4", "Kim, Bo (702) 10", "Lee, Ada (701) 8.5"]);
    assert!(!desk.path("out/feedback/leeada_701.txt").exists());
}

/// The folder `released` holds a policy, a roster, and what commit 420bcf6 wrote with them.
#[test]
fn a_releases_policy_and_results_give_the_same_marks() {
    let desk = class(&[
        "Queens_1001_attempt_2026-11-06-10-00-00_ex3.py",
        "Queens_1002_attempt_2026-11-04-00-05-00_ex3.py",
        "!Queens_1002_attempt_2026-11-05-10-00-00_ex3.py",
        "Queens_nickname_attempt_2026-11-03-10-00-00_ex3.py",
        "!Queens_1004_attempt_2026-11-02-10-00-00_ex3.py",
        "Queens_1004_attempt_2026-11-04-10-00-00_first_ex3.py",
    ]);
    restore(&desk, "");
    batch(&desk, "class --exercise ex3 --roster roster.csv --policy policy.toml --strict").exits(0);
    assert_eq!(rows(&desk, "changes.csv"), [""; 0]);
    assert!(desk.read("out/grades.csv").lines().eq(released("grades.csv").lines()));
}

#[test]
fn a_policy_may_name_a_row_by_the_label_that_a_release_gave_it() {
    let desk = class(&["owls_701_88001_ex3.py", "kimbo_late_702_88002_ex3.py"]);
    desk.write(
        "roster.csv",
        "Student,ID,SIS User ID\n\"Lee, Ada\",701,1\n\"Kim, Bo\",702,2\n\"Student, Test\",799,\n",
    );
    let policy = "format_version = 1\nstudent.'Lee, Ada (701)'.same_as = ['owls (701)']\n\
        student.'kimbo_late (702)'.adjust.ex3 = -1\nstudent.'Student, Test (799)'.comment = ''";
    desk.write("policy.toml", policy);
    batch(&desk, "class --exercise ex3 --roster roster.csv --policy policy.toml").exits(0);
    assert_eq!(totals(&desk), ["Kim, Bo (702) 9", "Lee, Ada (701) 10"]);
}
