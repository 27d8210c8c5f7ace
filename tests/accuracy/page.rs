//! The web page gives each Python file of the corpus the result that is pinned for the program.
//!
//! GRADE_SITE names what `.ci/site` built, and GRADE_SELENIUM a Python that has selenium.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use itertools::Itertools;
use serde_json::{Value, json};

use crate::golden::Pin;
use crate::yardstick::Mark;
use crate::yardstick::corpus::Solver;
use crate::yardstick::tally::Outcome;
use crate::{chosen_solvers, is_in_the_tenth};

const BROWSERS: usize = 2;
/// The page says that it cannot grade this. Nor does it take a project, since it has one editor.
const NEEDS_THREADS: &str = "varied/thread-pool_ex1.py";

#[test]
#[ignore = "needs the site, and Chromium"]
fn a_tenth_of_the_python_files_get_their_pinned_results() {
    assert_pinned(is_in_the_tenth);
}

mod release {
    use super::*;

    #[test]
    #[ignore = "needs the site, and Chromium"]
    fn the_other_python_files_get_their_pinned_results() {
        assert_pinned(|solver| !is_in_the_tenth(solver));
    }
}

#[track_caller]
fn assert_pinned(is_wanted: fn(&Solver) -> bool) {
    let is_one_file = |solver: &Solver| {
        solver.folder.is_none() && [".py", ".ipynb"].iter().any(|end| solver.name.ends_with(end))
    };
    let mut solvers = chosen_solvers();
    solvers.retain(|solver| is_one_file(solver) && is_wanted(solver));
    // The page starts anew for each course.
    solvers.sort_by_key(|solver| solver.course.clone());
    let share = |first| differences(solvers.iter().skip(first).step_by(BROWSERS));
    let differences = std::thread::scope(|scope| {
        let started = Vec::from_iter((0..BROWSERS).map(|first| scope.spawn(move || share(first))));
        Vec::from_iter(started.into_iter().flat_map(|browser| browser.join().unwrap()))
    });
    assert!(differences.is_empty(), "of {} files:\n{}", solvers.len(), differences.concat());
}

/// Grades them one after another, in one browser.
fn differences<'a>(solvers: impl Iterator<Item = &'a Solver>) -> Vec<String> {
    let mut sweep = Command::new(std::env::var_os("GRADE_SELENIUM").unwrap_or("python3".into()))
        .args(["-B", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser/sweep.py")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut replies = BufReader::new(sweep.stdout.take().unwrap()).lines();
    let mut ask = |solver: &Solver| {
        let Solver { course, exercise, name, text, .. } = solver;
        let asked = json!({ "course": course, "exercise": exercise, "name": name, "text": text });
        writeln!(sweep.stdin.as_ref().unwrap(), "{asked}").unwrap();
        let reply = replies.next().expect("the browser has gone").unwrap();
        difference(solver, &serde_json::from_str(&reply).unwrap())
    };
    // A busy host can push a run over a limit on the clock, so a change is asked for once more.
    let found = solvers.filter_map(|solver| ask(solver).and_then(|_| ask(solver))).collect_vec();
    assert!(sweep.wait().unwrap().success());
    found
}

fn difference(solver: &Solver, reply: &Value) -> Option<String> {
    let title = solver.title();
    match reply["error"].as_str() {
        Some(error) if title == NEEDS_THREADS && error.contains("no threads") => None,
        Some(error) => Some(format!("{title}: {error}\n")),
        None => {
            let mark = Mark::of(&reply["report"]);
            Pin::of_result(&Outcome { solver: solver.clone(), mark, respelt: Vec::new() }).change()
        }
    }
}
