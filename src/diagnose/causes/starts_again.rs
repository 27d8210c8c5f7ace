//! A search that is started a second time.
//!
//! ```toml
//! file = "tests/corpus/reported/wrong/searched-twice_ex1.py"
//! code = "smaller)), [])"
//! says = "This call starts the whole search a second time."
//! ```

use crate::diagnose::facts::{Facts, Fault};
use crate::judge::Reason;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let timeline = &facts.timeline;
    let is_repeated =
        matches!(&facts.fault, Fault::Stray(wrong) if wrong.reason == Reason::Repeated);
    if !is_repeated && !matches!(facts.fault, Fault::PastSolution { .. }) {
        return None;
    }
    // A loop that starts the search for each first square is one start.
    let first = timeline.first(timeline.all(), TracePoint::starts)?;
    let again = timeline.last(0..timeline.all().end.min(facts.now + 1), TracePoint::starts)?;
    (timeline.id(again) != timeline.id(first))
        .then(|| facts.cause(again, CauseKind::StartsAgain, "cause.starts-again"))
}
