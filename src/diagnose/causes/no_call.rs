//! A piece that goes down, after which the search is not called for the next.

use crate::diagnose::facts::{Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let Fault::NoTurn { events, board, .. } = &facts.fault else { return Vec::new() };
    let timeline = &facts.timeline;
    let call = timeline.first(events.clone(), |point| point.recurses() || point.starts());
    match (timeline.first(events.clone(), TracePoint::is_test), board.last()) {
        (Some(test), Some(&piece)) if call.is_none() && facts.recurses() => {
            vec![facts.cause(test, Bearing::Decision, Finding::NoCall { piece })]
        }
        _ => Vec::new(),
    }
}
