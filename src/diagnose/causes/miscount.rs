//! Where a wrong answer is counted, after a search with no wrong step.
//!
//! ```toml
//! file = "tests/corpus/varied/wrong/tries-are-counted_ex3.py"
//! code = "self.steps += 1"
//! says = "This line counts in `steps`. The number of times that it runs on this case is 26."
//! ```

use crate::diagnose::facts::{Facts, Fault};
use crate::model::answer::Answer;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trace::{Change, Origin, TracePoint};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let (Fault::Answer, &Answer::Number(wanted)) = (&facts.fault, &facts.judged.case.answer) else {
        return Vec::new();
    };
    facts.timeline.points.iter().filter_map(|point| miscount(facts, point, wanted)).collect()
}

/// A counter that goes up or down by a constant, and not as often as the answer is due to be.
fn miscount(facts: &Facts, counter: &TracePoint, wanted: i64) -> Option<Cause> {
    let is_counter = matches!(counter.change(), Some(Change::Adds | Change::Subtracts))
        && !counter.writes_from(Origin::Search)
        && facts.is_tally(counter);
    if !is_counter {
        return None;
    }
    let times = facts.timeline.passages(counter).len() as i32;
    let cause = Cause::new(CauseKind::Counts, "cause.counts", &counter.shown);
    (i64::from(times) != wanted).then(|| cause.name(&counter.name).number("times", times))
}
