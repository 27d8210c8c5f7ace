//! Each solver of `cargo bench --bench accuracy` gets the result that `tests/golden` pins.
//!
//! docs/accuracy.md explains the lines, and how to renew them.

mod golden;
mod laws;
mod page;
mod planted;
#[expect(dead_code, reason = "only the benchmark prints the table")]
#[path = "../../benches/accuracy/yardstick/mod.rs"]
mod yardstick;

use std::path::PathBuf;

use golden::Pin;
use yardstick::corpus::{self, Solver};
use yardstick::tally::{Measure, Outcome};
use yardstick::{Grader, drawn, measure};

/// A `while` or a helper once moved a cause in each of these.
const ONCE_UNSTEADY: [&str; 3] = [
    "reported/may_be_right_ex1.py",
    "reported/half_done_ex1.rs",
    "samples/ex1-partial-scan.early-return.py",
];

fn solvers(is_wanted: impl Fn(&Solver) -> bool) -> Vec<Solver> {
    corpus::checked_in().unwrap().into_iter().filter(is_wanted).collect()
}

/// Its name alone decides, so a new file moves no other in or out.
fn is_in_the_tenth(solver: &Solver) -> bool {
    drawn(&solver.title()).is_multiple_of(10)
}

fn is_in_every_run(solver: &Solver) -> bool {
    is_reported(solver) || is_in_the_tenth(solver)
}

fn has_pinned_respellings(solver: &Solver) -> bool {
    solver.is_respelt && (is_in_the_tenth(solver) || ONCE_UNSTEADY.contains(&&*solver.title()))
}

fn is_reported(solver: &Solver) -> bool {
    ["reported", "forms"].contains(&solver.set.as_str())
}

fn program() -> PathBuf {
    std::env::var_os("GRADE").unwrap_or_else(|| env!("CARGO_BIN_EXE_grade").into()).into()
}

fn graded(solvers: &[Solver], respells: bool) -> Vec<Outcome> {
    measure(&Grader::new(&program()).unwrap(), solvers, respells).unwrap()
}

/// The misses that no renewal may pin.
fn is_forbidden(solver: &Solver, miss: Measure) -> bool {
    let is_example =
        solver.course.as_ref().is_some_and(|course| course.ends_with("example-course"));
    match miss {
        Measure::WrongFailed | Measure::Unharmed | Measure::NamesRight => true,
        Measure::RightPassed => is_reported(solver) || is_example || solver.set == "generated",
        Measure::Steady => ONCE_UNSTEADY.contains(&&*solver.title()),
        Measure::CauseFound | Measure::CauseFirst => false,
    }
}

#[track_caller]
fn assert_no_miss_is_forbidden(outcomes: &[Outcome]) {
    let has_one = |outcome: &&Outcome| {
        outcome.missed_measures().into_iter().any(|miss| is_forbidden(&outcome.solver, miss))
    };
    let misses = Vec::from_iter(outcomes.iter().filter(has_one).flat_map(Outcome::misses));
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

/// Those that `GOLDEN_ONLY` asks for, or else all.
#[track_caller]
fn chosen_solvers() -> Vec<Solver> {
    let only = std::env::var("GOLDEN_ONLY").unwrap_or_default();
    let chosen = solvers(|solver| only.split(',').any(|text| solver.title().contains(text)));
    assert!(!chosen.is_empty(), "no solver has {only:?} in its name");
    chosen
}

#[track_caller]
fn assert_pinned(is_wanted: fn(&Solver) -> bool, respells: bool) {
    let mut chosen = chosen_solvers();
    chosen.retain(is_wanted);
    let pin = if respells { Pin::of_respellings } else { Pin::of_result };

    // A busy host can push a run over a limit on the clock. `grade` caches no such result, so
    // asking again grades only those anew.
    let (mut outcomes, changed): (Vec<_>, Vec<_>) =
        graded(&chosen, respells).into_iter().partition(|outcome| pin(outcome).holds());
    for outcome in changed {
        outcomes.extend(graded(&[outcome.solver], respells));
    }

    golden::assert_unchanged(outcomes.iter().map(pin));
    assert_no_miss_is_forbidden(&outcomes);
}

#[test]
fn a_tenth_of_the_reported_solvers_get_their_verdicts() {
    // With C, whose compiler Rust needs anyway.
    let endings = [".rs", ".py", ".ipynb", ".c"];
    let mut reported = solvers(|solver| is_reported(solver) && is_in_the_tenth(solver));
    reported.retain(|solver| endings.iter().any(|ending| solver.name.ends_with(ending)));
    assert!(!reported.is_empty());
    assert_no_miss_is_forbidden(&graded(&reported, false));
}

#[test]
fn each_solver_has_one_golden_line_and_no_line_is_stale() {
    let all = solvers(|_| true);
    let respelt = Vec::from_iter(all.iter().filter(|solver| has_pinned_respellings(solver)));
    for title in ONCE_UNSTEADY {
        assert!(respelt.iter().any(|solver| solver.title() == title), "{title}");
    }
    let results = all.iter().map(golden::place_of_result);
    let respellings = respelt.into_iter().map(golden::place_of_respellings);
    let plantings = planted::seeded(&all);
    let plantings = plantings.iter().map(golden::place_of_planting);
    golden::assert_places(results.chain(respellings).chain(plantings));
}

#[test]
#[ignore = "a long sweep, in every language"]
fn the_reported_solvers_and_a_tenth_of_the_others_get_their_pinned_results() {
    assert_pinned(is_in_every_run, false);
}

/// `.ci/run` leaves these to `.ci/release`.
mod release {
    use super::*;

    #[test]
    #[ignore = "a long sweep, in every language"]
    fn planted_bugs_get_their_pinned_results_and_no_false_name() {
        planted::assert_pinned();
    }

    #[test]
    #[ignore = "a long sweep, in every language"]
    fn taking_the_calls_out_of_a_legal_search_never_lowers_its_mark() {
        laws::assert_calls_raise_no_mark();
    }

    #[test]
    #[ignore = "a long sweep, in every language"]
    fn taking_the_hidden_cases_out_changes_no_visible_verdict() {
        laws::assert_hidden_cases_change_no_visible_verdict();
    }

    #[test]
    #[ignore = "a long sweep, in every language"]
    fn the_other_solvers_get_their_pinned_results() {
        assert_pinned(|solver| !is_in_every_run(solver), false);
    }

    #[test]
    #[ignore = "a long sweep, in every language"]
    fn respellings_get_their_pinned_results() {
        assert_pinned(has_pinned_respellings, true);
    }
}
