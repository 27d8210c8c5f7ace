//! A test that saw the attack, and what came after it and let the square be taken all the same.

use crate::diagnose::facts::{At, Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::{CallKind, Fate, Origin, Role, TracePoint};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let Fault::Taken(taken) = &facts.fault else { return Vec::new() };
    let timeline = &facts.timeline;
    let Some(gate) = facts.noticed(taken) else { return Vec::new() };

    let end = facts.check(&facts.attempts[taken.attempt]).end;
    let is_dropped = |point: &TracePoint| point.is_result(CallKind::Helper, Fate::Dropped);
    let is_its_call = |at: &At| {
        timeline
            .frame(gate)
            .is_some_and(|call| timeline.opener(call).span == timeline.point(*at).span)
    };
    if let Some(result) = timeline.first(gate..end, is_dropped).filter(is_its_call) {
        return vec![facts.cause(result, Bearing::Fault, Finding::Dropped)];
    }
    // The news may have been handed on to a later test, and been lost only there.
    let relays = timeline.each(gate + 1..end, TracePoint::is_relay);
    let test = relays
        .into_iter()
        .rfind(|relay| facts.stands_out(*relay, |_| true).is_some_and(|free| free > 0));
    let test = test.unwrap_or(gate);

    let (square, truth) = (taken.square, timeline.truth(test));
    let overrules = last_word(facts, test, end).map(|at| {
        let finding =
            Finding::Overrules { square, test: timeline.point(test).shown.code.clone(), truth };
        Cause::new(finding, Bearing::Fault, &timeline.point(at).shown)
    });
    let unheeded = facts.cause(test, Bearing::Fault, Finding::Unheeded { square, truth });
    overrules.into_iter().chain([unheeded]).collect()
}

/// The jump that follows a test, or the last write to the flag that is set after it.
fn last_word(facts: &Facts, test: At, end: At) -> Option<At> {
    let timeline = &facts.timeline;
    let next = timeline
        .first(test + 1..end, |point| !point.is_read() && !matches!(point.role, Role::Row))?;
    let act = timeline.point(next);
    let is_flag = act.writes_from(Origin::Constant);
    match act.role {
        Role::Break { .. } | Role::Continue | Role::Return { computes: false, .. } => {
            (timeline.round(next).next() == timeline.round(test).next()).then_some(next)
        }
        Role::Write { .. } if is_flag || act.holds(timeline.point(test)) => {
            timeline.last(next..end, |point| point.is_write() && point.name == act.name)
        }
        _ => None,
    }
}
