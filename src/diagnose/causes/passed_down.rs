//! Marks that are kept in no list, and are worked out in the arguments of the recursive call.

use crate::diagnose::facts::{Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::{Role, TracePoint};

pub fn detect(facts: &Facts) -> Option<Cause> {
    let timeline = &facts.timeline;
    let turn = match &facts.fault {
        Fault::Taken(taken) => facts.attempts[taken.attempt].events.start,
        Fault::Refused(refused) => facts.attempts[refused.attempt].events.start,
        Fault::NotReached { turns, .. } => facts.attempts[turns[0]].events.start,
        Fault::NoTurn { events, .. } => {
            timeline.first(events.clone(), TracePoint::recurses).unwrap_or(0)
        }
        _ => return None,
    };
    let call = timeline.opener(timeline.frame(turn)?);
    let makes_marks = timeline.has(|point| {
        call.holds(point)
            && matches!(point.role, Role::Argument { is_sum: false, computes: true, .. })
    });
    let has_lists = timeline.first(0..facts.now, TracePoint::is_read).is_some();
    if !call.recurses() || !makes_marks || has_lists {
        return None;
    }
    // With no test of a square, those values are all that the choices are made from.
    let bearing = if timeline.has(TracePoint::checks) { Bearing::Decision } else { Bearing::Fault };
    Some(Cause::new(Finding::PassedDown, bearing, &call.shown))
}
