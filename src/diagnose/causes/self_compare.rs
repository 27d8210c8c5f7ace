//! A loop of the check that goes on to the piece that it is checking.
//!
//! ```toml
//! file = "exercises/ex2/bugs/attacks-itself.rs"
//! code = "(0..=row)"
//! says = "This loop comes to 0,0 itself, and compares it with itself."
//! ```

use crate::diagnose::facts::{At, Facts, Fault};
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let Fault::Refused(refused) = &facts.fault else { return None };
    let (timeline, attempt) = (&facts.timeline, &facts.attempts[refused.attempt]);
    let scan = timeline.scan_of(timeline.point(refused.test))?;
    let turns = timeline.each(attempt.events.start..refused.test, |turn| std::ptr::eq(turn, scan));
    let reads = facts.reads_of(refused.test);
    let is_just_written =
        |read: &At| facts.writer(*read).is_some_and(|write| write > attempt.events.start);
    let has_gone_down = facts.changes(attempt).first().is_some_and(|change| *change < refused.test);
    let reads_itself = if reads.is_empty() {
        turns.len() == refused.standing + 1
    } else {
        reads.iter().all(is_just_written)
    };
    let cause = Cause::new(CauseKind::SelfCompare, "cause.self-compare", &scan.shown);
    (has_gone_down && reads_itself).then(|| cause.square(refused.square))
}
