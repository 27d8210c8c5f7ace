//! A part of `cargo bench --bench accuracy`, with floors.

#[expect(dead_code, reason = "only the benchmark compares two builds")]
#[path = "../benches/accuracy/yardstick/mod.rs"]
mod yardstick;

use std::path::Path;

use yardstick::corpus::{self, Solver};
use yardstick::tally::{self, Measure, Outcome};
use yardstick::{Grader, drawn, measure};

/// With C, whose compiler Rust needs anyway.
const RUST_AND_PYTHON: &[&str] = &[".rs", ".py", ".ipynb", ".c"];
const CPP_AND_JAVA: &[&str] = &[".cpp", ".java"];

fn solvers(endings: &[&str]) -> Vec<Solver> {
    let mut solvers = corpus::checked_in().unwrap();
    solvers.retain(|solver| endings.iter().any(|ending| solver.name.ends_with(ending)));
    solvers
}

/// One solver in `every`. Its name alone decides, so a new file moves no other in or out.
fn sample(endings: &[&str], every: usize) -> Vec<Solver> {
    let mut solvers = solvers(endings);
    solvers.retain(|solver| drawn(&solver.title()).is_multiple_of(every));
    solvers
}

/// A floor is the least share of one measure, in per cent.
#[track_caller]
fn assert_floors(solvers: &[Solver], respells: bool, floors: &[(Measure, usize)]) {
    let grader = Grader::new(Path::new(env!("CARGO_BIN_EXE_grade"))).unwrap();
    let outcomes = measure(&grader, solvers, respells).unwrap();
    let misses = Vec::from_iter(outcomes.iter().flat_map(Outcome::misses));
    println!("{}\n{}", tally::table(&outcomes), misses.join("\n"));
    for &(of, floor) in floors {
        let (held, all) = tally::rate(&outcomes, of);
        assert!(all > 0 && held * 100 >= all * floor, "{of:?}: {held} of {all}, under {floor}%");
    }
}

fn assert_reported_solvers_hold(endings: &[&str]) {
    let mut reported = solvers(endings);
    reported.retain(|solver| ["reported", "forms"].contains(&solver.set.as_str()));
    assert_floors(&reported, false, &[(Measure::RightPassed, 100), (Measure::WrongFailed, 100)]);
}

fn assert_a_sample_holds(endings: &[&str], every: usize) {
    let floors = [
        (Measure::RightPassed, 95),
        (Measure::Unharmed, 100),
        (Measure::WrongFailed, 100),
        (Measure::CauseFound, 60),
        (Measure::NamesRight, 95),
        (Measure::Steady, 95),
    ];
    assert_floors(&sample(endings, every), true, &floors);
}

#[test]
#[ignore = "a long sweep"]
fn reported_solvers_in_rust_and_python_get_their_verdicts() {
    assert_reported_solvers_hold(RUST_AND_PYTHON);
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn reported_solvers_in_cpp_and_java_get_their_verdicts() {
    assert_reported_solvers_hold(CPP_AND_JAVA);
}

#[test]
fn a_tenth_of_the_reported_solvers_get_their_verdicts() {
    let mut reported = sample(RUST_AND_PYTHON, 10);
    reported.retain(|solver| ["reported", "forms"].contains(&solver.set.as_str()));
    assert_floors(&reported, false, &[(Measure::RightPassed, 100), (Measure::WrongFailed, 100)]);
}

fn assert_puzzles_hold(endings: &[&str]) {
    let mut puzzles = solvers(endings);
    puzzles
        .retain(|solver| solver.course.as_ref().is_some_and(|own| own.ends_with("example-course")));
    let floors =
        [(Measure::RightPassed, 100), (Measure::WrongFailed, 100), (Measure::CauseFound, 70)];
    assert_floors(&puzzles, false, &floors);
}

#[test]
#[ignore = "a long sweep"]
fn the_example_puzzles_in_rust_and_python_stay_above_the_floors() {
    assert_puzzles_hold(RUST_AND_PYTHON);
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn the_example_puzzles_in_cpp_and_java_stay_above_the_floors() {
    assert_puzzles_hold(CPP_AND_JAVA);
}

#[test]
#[ignore = "a long sweep"]
fn a_while_or_a_helper_moves_no_cause() {
    let names = ["may_be_right_ex1.py", "half_done_ex1.rs", "ex1-partial-scan.early-return.py"];
    let mut solvers = solvers(RUST_AND_PYTHON);
    solvers.retain(|solver| names.contains(&solver.name.as_str()));
    assert_eq!(solvers.len(), names.len());
    assert_floors(&solvers, true, &[(Measure::Steady, 100)]);
}

#[test]
#[ignore = "a long sweep"]
fn a_sample_in_rust_and_python_stays_above_the_floors() {
    assert_a_sample_holds(RUST_AND_PYTHON, 10);
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn a_sample_in_cpp_and_java_stays_above_the_floors() {
    assert_a_sample_holds(CPP_AND_JAVA, 10);
}
