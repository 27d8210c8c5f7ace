//! A loop over the rows round the loop over the columns, in a search that also recurses.
//!
//! ```toml
//! file = "tests/corpus/reported/wrong/rows-from-previous_ex1.py"
//! code = "range(top, size)"
//! says = "This loop lets one call try several rows, so the search may skip a row."
//! ```

use crate::diagnose::facts::{Attempt, Facts};
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;

pub fn detect(facts: &Facts) -> Option<Cause> {
    if !facts.rules.has_rows() || !facts.is_by_rows() {
        return None;
    }
    let timeline = &facts.timeline;
    let outer_turn = |attempt: &Attempt| {
        let above = &facts.attempts[attempt.above?];
        let is_in_callee =
            timeline.frame(above.events.start) != timeline.frame(attempt.events.start);
        let holder = timeline.opener(attempt.holder?);
        (is_in_callee && holder.is_turn() && !holder.is_while())
            .then(|| timeline.start_of(attempt.holder))
    };
    let turn = facts.attempts.iter().find_map(outer_turn)?;
    let all = timeline.passages(timeline.point(turn));
    let top = timeline.value(all[0]);
    let is_over_rows =
        (0..=1).contains(&top) && all.iter().any(|at| timeline.value(*at) == top + 1);
    let starts_over = timeline.frame(all[0]) != timeline.frame(turn) && timeline.value(turn) == top;
    (is_over_rows && starts_over).then(|| facts.cause(turn, CauseKind::AnyRow, "cause.any-row"))
}
