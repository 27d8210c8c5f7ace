//! A check that is made only on a full board, so that no branch is given up early.

use crate::diagnose::facts::{Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    if !matches!(facts.fault, Fault::Taken(_)) || facts.size() < 2 {
        return Vec::new();
    }
    let timeline = &facts.timeline;
    let is_late = |point: &&TracePoint| {
        let passages = timeline.passages(point);
        !passages.is_empty() && passages.into_iter().all(|at| facts.is_on_full_board(at))
    };
    let leads_to_check =
        |point: &&TracePoint| point.in_search && (point.checks() || point.calls_helper());
    let has_late_gate =
        timeline.points.iter().filter(|point| point.is_gate()).any(|gate| is_late(&gate));
    let late =
        timeline.points.iter().filter(leads_to_check).find(is_late).filter(|_| has_late_gate);
    Vec::from_iter(late.map(|point| Cause::new(Finding::ChecksLate, Bearing::Root, &point.shown)))
}
