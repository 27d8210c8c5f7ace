//! The `break` or the `return` that left the loop before it came to a safe square.
//!
//! ```toml
//! file = "exercises/ex1/bugs/break-for-continue.py"
//! code = "break"
//! says = "This leaves the loop after 1,0, so 1,2 is never tried."
//! ```

use crate::diagnose::facts::{At, Attempt, Facts, Fault};
use crate::judge::{Deviation, Reason};
use crate::model::cause::{Arg, Cause};
use crate::model::cause_kind::CauseKind;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let (last, exit, square) = match &facts.fault {
        Fault::NotReached { turns, square } => {
            let last = &facts.attempts[*turns.last()?];
            (last, facts.exit_before(last, *square)?, *square)
        }
        Fault::Stray(wrong) if wrong.reason == Reason::Missed && !facts.recurses() => {
            let placed = facts.attempts.iter().rfind(|attempt| attempt.step.is_some())?;
            (placed, end_of_search(facts, placed, wrong)?, wrong.square)
        }
        _ => return None,
    };
    let reached = last.square?;
    let is_attacked = last.board.as_ref().is_some_and(|board| !facts.rules.allows(board, reached));
    let is_refusal = is_attacked && facts.is_refused(last);
    let kind = if is_refusal { CauseKind::LeftOnRefusal } else { CauseKind::LeftLoop };
    Some(
        facts
            .cause(exit, kind, "cause.left-loop")
            .square(square)
            .with("other", Arg::Square(reached)),
    )
}

/// The jump by which a search with no recursion ends, if it places nothing after the wrong step.
fn end_of_search(facts: &Facts, placed: &Attempt, wrong: &Deviation) -> Option<At> {
    let timeline = &facts.timeline;
    let last = facts.attempts.iter().rfind(|attempt| attempt.above.is_none())?;
    let exit = last.events.end.checked_sub(1)?;
    let has_ended = facts.judged.seen.answer().is_some() && !timeline.is_cut;
    let is_in_its_call = timeline.frame(exit) == timeline.frame(last.events.start);
    (has_ended
        && is_in_its_call
        && timeline.point(exit).is_jump()
        && placed.step < Some(wrong.step))
    .then_some(exit)
}
