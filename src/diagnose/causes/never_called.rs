//! A search that is written, and never started.

use crate::diagnose::facts::Facts;
use crate::model::cause::{Bearing, Cause, Finding};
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
    Some(Cause::new(Finding::NeverCalled { function: call.name.clone() }, Bearing::Root, &at))
}
