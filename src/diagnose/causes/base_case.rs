//! A base case that holds too early, or that does not stop the search on a full board.
//!
//! ```toml
//! file = "tests/solvers/observed/scan_ex1.py"
//! edit = ["row == n:", "row == n - 1:"]
//! code = "row == n - 1"
//! says = "This ends the call when only 1 of the 2 choices are made (row = 1, n = 2)."
//! ```
//!
//! ```toml
//! file = "tests/solvers/observed/scan_ex1.py"
//! edit = ["row == n:", "row > n:"]
//! code = "row > n"
//! says = "Every choice is made here, and this test does not stop the search (row = 4, n = 4)."
//! ```

use crate::diagnose::facts::{At, Attempt, Facts, Fault};
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    // A search may go on from a full board and find nothing there, which does no harm.
    let is_harmed = match &facts.fault {
        Fault::Answer | Fault::PastSolution { .. } => true,
        Fault::Stray(wrong) => facts.is_by_rows() && wrong.square.row >= facts.size() as i32,
        Fault::Misread => false,
        _ => facts.judged.seen.crash().is_some(),
    };
    let missed = if is_harmed { missed(facts) } else { None };
    missed.into_iter().chain(early(facts)).collect()
}

fn standing(attempt: &Attempt) -> Option<usize> {
    attempt.board.as_ref().map(Vec::len)
}

/// The search comes to another row although the board is full.
fn missed(facts: &Facts) -> Option<Cause> {
    let timeline = &facts.timeline;
    let fills = |attempt: &&Attempt| {
        let is_last = standing(attempt).is_some_and(|count| count + 1 == facts.size());
        // In a chain of closures, a piece may be read only after its turn has gone deeper.
        is_last && attempt.placed.is_some_and(|placed| Some(placed) <= attempt.deeper)
    };
    let (attempt, deeper) =
        facts.attempts.iter().filter(fills).find_map(|attempt| Some((attempt, attempt.deeper?)))?;
    let test = timeline.last(attempt.events.start..deeper, TracePoint::is_depth_test)?;
    // A base case that holds and does not return lets the search look on, and that is all.
    let is_idle = timeline.truth(test) && matches!(facts.fault, Fault::Answer);
    (!is_idle).then(|| facts.cause(test, CauseKind::BaseCaseMissed, "cause.base-case-missed"))
}

/// A call ends at a test, before any square of a row that is still empty has been tried.
fn early(facts: &Facts) -> Option<Cause> {
    let (timeline, needed) = (&facts.timeline, facts.size());
    let (events, made) = match &facts.fault {
        Fault::NoTurn { events, board, .. } => {
            let call = timeline.first(events.clone(), TracePoint::calls_search);
            // The call that starts a search is not seen where it is written inside a macro.
            let unseen_start = board.is_empty().then(|| events.clone());
            (call.map(|call| timeline.opened_by(call)).or(unseen_start)?, board.len())
        }
        Fault::Answer | Fault::NotReached { .. } => {
            let (last, before) = (needed.checked_sub(1)?, needed.checked_sub(2)?);
            if facts.tries_last_row() {
                return None;
            }
            let is_lowest =
                |turn: &&Attempt| standing(turn) == Some(before) && turn.placed.is_some();
            let lowest = facts.attempts.iter().find(is_lowest)?;
            (lowest.placed?..lowest.events.end, last)
        }
        _ => return None,
    };
    if timeline.first(events.clone(), |point| facts.is_choosing(point)).is_some() {
        return None;
    }
    let test = timeline.last(events.clone(), TracePoint::is_depth_test)?;
    let ending = return_in_spite_of(facts, test, events.end).unwrap_or(test);
    let cause = facts.cause(ending, CauseKind::BaseCaseEarly, "cause.base-case-early");
    (made < needed).then(|| cause.number("made", made as i32).number("needed", needed as i32))
}

/// A `return` that is written above the search's loop, and that runs although `test` is false.
fn return_in_spite_of(facts: &Facts, test: At, end: At) -> Option<At> {
    let timeline = &facts.timeline;
    let exit = timeline.first(test..end, TracePoint::is_return)?;
    let is_below =
        |point: &TracePoint| point.chooses() && timeline.point(exit).span.end <= point.span.start;
    let is_same_call = timeline.frame(exit) == timeline.frame(test);
    (!timeline.truth(test) && is_same_call && timeline.has(is_below)).then_some(exit)
}
