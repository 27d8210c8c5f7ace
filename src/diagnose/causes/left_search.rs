//! The `break` or the `return` that ends a search with no recursion while squares are left to try.

use crate::diagnose::facts::{Facts, Fault};
use crate::judge::Reason;
use crate::model::cause::{Bearing, Cause, Finding};

pub fn detect(facts: &Facts) -> Option<Cause> {
    let Fault::Stray(wrong) = &facts.fault else { return None };
    let timeline = &facts.timeline;
    let has_ended = facts.judged.seen.answer().is_some() && !timeline.is_cut;
    if facts.recurses() || wrong.reason != Reason::Missed || !has_ended {
        return None;
    }
    let last = facts.attempts.iter().rfind(|attempt| attempt.above.is_none())?;
    let exit = last.events.end.checked_sub(1)?;
    let is_in_its_call = timeline.frame(exit) == timeline.frame(last.events.start);
    // A search that places more after the wrong step did not end there.
    let goes_on =
        facts.attempts.iter().any(|attempt| attempt.step.is_some_and(|step| step >= wrong.step));
    (timeline.point(exit).is_jump() && is_in_its_call && !goes_on)
        .then(|| facts.cause(exit, Bearing::Decision, Finding::LeftSearch { square: wrong.square }))
}
