//! The call that starts the search, where it gives the row as a number other than 0.

use crate::diagnose::facts::{Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::{CallKind, Role, TracePoint};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let timeline = &facts.timeline;
    let is_row = |argument: &TracePoint| {
        matches!(argument.role, Role::Argument { kind: CallKind::Starts, .. })
            && argument.reads.is_empty()
            && timeline.has(|test| test.is_depth_test() && test.reads(&argument.name))
    };
    let start = timeline.first(timeline.all(), is_row).filter(|_| facts.is_by_rows());
    let Some(at) = start else { return Vec::new() };
    let is_under_a_piece = facts.owner(at).is_some_and(|owner| owner.placed.is_some());
    let bearing = match facts.fault {
        Fault::Stray(_) | Fault::NoTurn { .. } => Bearing::Decision,
        _ => Bearing::Background,
    };
    match timeline.number(at) {
        Some(value) if value != 0 && !is_under_a_piece && !facts.counts_from_one() => {
            vec![facts.cause(at, bearing, Finding::Starts { value })]
        }
        _ => Vec::new(),
    }
}
