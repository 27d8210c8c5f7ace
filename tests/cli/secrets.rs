//! A submission cannot read the instructor's course, even on a host with no Landlock.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::support::{Desk, sample};

const SECRET: &str = "the solution says";

/// A course, and a repository whose ex1 prints the file at `path` within the desk.
fn prying(desk: Desk, path: &str) -> Desk {
    desk.grade("export private/course").exits(0);
    desk.write("private/course/ex1/solution.py", format!("# {SECRET}\n"));
    desk.write("private/.git/objects/old", SECRET);
    let path = desk.path(path);
    desk.write(
        "repo/ex1.py",
        format!("def solve(n):\n    raise Exception(open({path:?}).read())\n"),
    );
    desk.write("repo/ex2.py", sample("ex2/solution.py"));
    desk.write("repo/ex3.rs", sample("ex3/solution.rs"));
    desk
}

fn without_landlock() -> Desk {
    Desk::new().with("GRADE_LANDLOCK", "0")
}

const CHECK: &str = "check repo --exercises private/course --no-cache";
const SOLUTION: &str = "private/course/ex1/solution.py";

#[test]
fn root_closes_the_course_and_anyone_else_is_refused() {
    for path in [SOLUTION, "private/.git/objects/old"] {
        let desk = prying(without_landlock(), path);
        let mode = || fs::metadata(desk.path("private/course")).unwrap().permissions().mode();
        let before = mode();
        let run = desk.grade(CHECK);
        if rustix::process::geteuid().is_root() {
            run.exits(1).says("PermissionError").says("20/30");
        } else {
            run.exits(3).says("--allow-unconfined");
        }
        assert!(!run.out.contains(SECRET), "{}", run.out);
        assert_eq!(mode(), before);
        desk.grade(&format!("{CHECK} --allow-unconfined")).exits(1).says(SECRET);
    }
}

#[test]
fn no_case_runs_beside_another_while_the_course_is_closed() {
    const MILLIS: i64 = 50;
    let desk = without_landlock();
    desk.grade("export private/course").exits(0);
    let clock = "import time\ndef solve(n):\n    time.sleep(0.06)\n    return time.monotonic_ns() // 10**6\n";
    desk.write("repo/ex1.py", clock);
    desk.write("repo/ex2.py", clock);
    let run = desk.grade(&format!("{CHECK} --format json"));
    if !rustix::process::geteuid().is_root() {
        run.exits(3);
        return;
    }
    let summary = run.json();
    let cases = (0..2).flat_map(|at| summary["results"][at]["cases"].as_array().unwrap());
    let mut ends = Vec::from_iter(cases.filter_map(|case| case["actual"]["answer"].as_i64()));
    ends.sort_unstable();
    assert!(ends.len() > 8 && ends.windows(2).all(|pair| pair[1] - pair[0] > MILLIS), "{ends:?}");
}

#[test]
fn a_course_that_cannot_be_closed_is_refused() {
    let desk = prying(Desk::unconfined(), SOLUTION);
    desk.grade(CHECK).exits(3).says("--allow-unconfined");
    let submit = "submit repo/ex1.py --exercises private/course";
    desk.grade(&format!("{submit} --format gradescope")).exits(3).says("--allow-unconfined");
    // An author tries their own files.
    desk.grade(submit).exits(1);

    let desk = prying(without_landlock(), "elsewhere.py");
    symlink(desk.write("elsewhere.py", SECRET), desk.path("private/course/ex1/more.py")).unwrap();
    desk.grade(CHECK).exits(3).says("--allow-unconfined");
}

#[test]
fn a_course_with_no_secret_needs_nothing() {
    let desk = prying(Desk::unconfined(), "missing");
    desk.grade("check repo").exits(1).says("20/30");
    desk.grade("export copy --for-learners --exercises private/course").exits(0);
    desk.grade("check repo --exercises copy").exits(1).says("20/30");
}
