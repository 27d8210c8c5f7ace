//! A search that is written, and never started.
//!
//! ```toml
//! file = "exercises/ex2/bugs/never-started.py"
//! code = "return"
//! says = "The run ends here, and nothing has called `fill`."
//! ```

use crate::diagnose::facts::Facts;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::quote::Quote;
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let timeline = &facts.timeline;
    let call = timeline.points.iter().find(|point| point.recurses())?;
    let has_run = timeline.first(timeline.all(), |point| point.in_search).is_some();
    if has_run || timeline.has(TracePoint::starts) || facts.judged.seen.crash().is_some() {
        return None;
    }
    // What the file does in its place is what has to change.
    let last = timeline.all().last().map(|at| timeline.point(at).shown.clone());
    let at = last.unwrap_or_else(|| Quote::line(call.line()));
    Some(Cause::new(CauseKind::NeverCalled, "cause.never-called", &at).name(&call.name))
}
