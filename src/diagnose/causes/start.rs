//! The call that starts the search, where it gives the row as a number other than 0.

use crate::diagnose::facts::{Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::{CallKind, Role, TracePoint};

pub fn detect(facts: &Facts) -> Option<Cause> {
    let timeline = &facts.timeline;
    let is_row = |argument: &TracePoint| {
        matches!(argument.role, Role::Argument { kind: CallKind::Starts, .. })
            && argument.reads.is_empty()
            && timeline.has(|test| test.is_depth_test() && test.reads(&argument.name))
    };
    let at = timeline.first(timeline.all(), is_row)?;
    let is_under_a_piece = facts.owner(at).is_some_and(|owner| owner.placed.is_some());
    let bearing = match facts.fault {
        Fault::Stray(_) | Fault::NoTurn { .. } => Bearing::Decision,
        _ => Bearing::Background,
    };
    let value = timeline.number(at)?;
    let is_odd = value != 0 && facts.is_by_rows() && !is_under_a_piece && !facts.counts_from_one();
    is_odd.then(|| facts.cause(at, bearing, Finding::Starts { value }))
}
