//! A piece that goes down, after which the search is not called for the next.

use crate::diagnose::facts::{Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let Fault::NoTurn { events, board, .. } = &facts.fault else { return None };
    let timeline = &facts.timeline;
    let has_call = timeline.first(events.clone(), TracePoint::calls_search).is_some();
    let (test, piece) = (timeline.first(events.clone(), TracePoint::is_test)?, *board.last()?);
    (facts.recurses() && !has_call)
        .then(|| facts.cause(test, Bearing::Decision, Finding::NoCall { piece }))
}
