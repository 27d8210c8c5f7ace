//! What is said of a run that is made up by hand. Nothing is built, and no process is started.

use super::judging::{COURSE, reference};
use crate::diagnose::diagnose;
use crate::explain;
use crate::language;
use crate::language::source::Source;
use crate::model::observation::{Crash, CrashKind, Ending, Observation};
use crate::model::outline::Outline;
use crate::model::report::{NoteId, Report};
use crate::model::steps::{Move, Square, Step};
use crate::model::trace::Trace;
use crate::support::catalogue::Locale;

/// The report on the solution of ex1, with its run on 4×4 changed and given an empty trace.
fn report(change: impl FnOnce(&mut Observation)) -> Report {
    let exercise = COURSE.exercise("ex1").unwrap();
    let mut seen = reference(exercise);
    let case = exercise.cases.iter().position(|case| case.size == 4).unwrap();
    change(&mut seen.cases[case]);
    let (points, traps, events) = Default::default();
    seen.trace = Some(Trace { case, points, traps, events });
    let source = Source::new("a.rs", language::ALL[0], "first\nsecond\n".into());
    explain::report(&diagnose(exercise, &seen), &source, &Outline::default(), Locale::En)
}

#[test]
fn an_attacked_square_is_shown_with_its_attacker_and_their_line() {
    let place = |row| Step::implied(Move::place(Square { row, col: row }), 2);
    let evidence = report(|seen| seen.steps = (0..3).map(place).collect()).evidence.unwrap();
    let step = evidence.step.unwrap();
    assert_eq!((step.number, step.culprit), (2, Some(Square { row: 0, col: 0 })));
    assert!(evidence.message.contains("row - col = 0"), "{}", evidence.message);
}

#[test]
fn a_search_that_runs_twice_is_told_so() {
    let report = report(|seen| seen.steps.extend(seen.steps.clone()));
    assert!(report.note(NoteId::SearchedTwice).is_some());
}

#[test]
fn the_cause_of_a_crash_is_its_innermost_line() {
    let crash = Crash { message: "oops".into(), lines: vec![1, 2], ..Crash::of(CrashKind::Other) };
    let report = report(|seen| seen.ending = Ending::Crashed(crash));
    assert_eq!(report.causes[0].message, "`second`: The program crashes here.");
    assert_eq!(report.evidence.unwrap().message, "On 4×4 the program crashed: oops");
}
