//! A loop over the choices that never comes to a safe square, or that gives one out of turn.
//!
//! ```toml
//! file = "tests/solvers/observed/scan_ex1.py"
//! edit = ["in range(n)", "in range(n - 1)"]
//! code = "range(n - 1)"
//! says = "This loop ends without coming to 1,2."
//! ```
//!
//! ```toml
//! file = "exercises/ex2/solution.py"
//! edit = ["in range(n)", "in reversed(range(n))"]
//! code = "reversed"
//! says = "This loop gives 1, 0 here, in that order."
//! ```

use crate::diagnose::facts::{Attempt, Facts, Fault};
use crate::judge::{Deviation, Reason};
use crate::model::cause::{Arg, Cause};
use crate::model::cause_kind::CauseKind;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let (turn, square) = match &facts.fault {
        Fault::NotReached { turns, square } => {
            // A turn whose square cannot be told may have been for this one.
            let is_untold = turns.iter().any(|turn| facts.attempts[*turn].square.is_none());
            if is_untold || facts.exit_before(&facts.attempts[*turns.last()?], *square).is_some() {
                return None;
            }
            let first = &facts.attempts[turns[0]];
            // The turns of a loop over masks, say, are no columns, and were worked out beforehand.
            let since = facts.timeline.start_of(first.holder);
            let is_fed = facts.timeline.feeder(first.events.start, since).is_some();
            if is_fed && facts.loop_values(first).is_none() {
                return None;
            }
            (first.events.start, square)
        }
        Fault::NoTurn { events, square, .. } => {
            (facts.timeline.first(events.clone(), |point| facts.is_choosing(point))?, square)
        }
        Fault::Stray(wrong) if facts.is_by_rows() => return stray(facts, wrong),
        _ => return None,
    };
    Some(facts.cause(turn, CauseKind::LoopSkips, "cause.loop-skips").square(*square))
}

fn stray(facts: &Facts, wrong: &Deviation) -> Option<Cause> {
    let reasons = [Reason::OffBoard, Reason::Repeated, Reason::Unexpected, Reason::Missed];
    let attempt = facts.owner(facts.now.checked_sub(1)?)?;
    let values = Arg::Numbers(out_of_turn(facts, attempt)?);
    let cause = facts.cause(attempt.events.start, CauseKind::LoopGives, "cause.loop-gives");
    reasons.contains(&wrong.reason).then(|| cause.with("values", values))
}

/// The loop's values, where one of them is off the board or out of order.
fn out_of_turn(facts: &Facts, attempt: &Attempt) -> Option<Vec<i32>> {
    let values = facts.loop_values(attempt)?;
    let is_driver = facts.timeline.point(attempt.events.start).is_while() && !facts.recurses();
    let first = i32::from(facts.counts_from_one());
    let is_on_board = |value: &i32| (first..first + facts.size() as i32).contains(value);
    let is_usual = values.is_sorted_by(|one, next| one < next) && values.iter().all(is_on_board);
    (!is_driver && !is_usual).then_some(values)
}
