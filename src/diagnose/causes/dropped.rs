//! A call has news of a solution or of an attack, and its caller does not look at that.
//!
//! ```toml
//! file = "exercises/ex2/bugs/does-not-stop.py"
//! code = "place(row + 1)"
//! says = "This call gives a result, and nothing uses it."
//! ```
//!
//! ```toml
//! file = "tests/corpus/varied/wrong/later-boards-overwrite_ex2.cpp"
//! code = "dfs();"
//! says = "This call comes back with the first solution, and the loop goes on without asking."
//! ```

use std::ops::Range;

use crate::course::Finds;
use crate::diagnose::facts::{At, Facts, Fault, Taken};
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trace::{CallKind, Fate, Role, TracePoint};

pub fn detect(facts: &Facts) -> Option<Cause> {
    let result = match &facts.fault {
        Fault::PastSolution { events } => return of_solution(facts, events.clone()),
        Fault::Taken(taken) => of_attack(facts, taken)?,
        Fault::Answer => of_count(facts)?,
        _ => return None,
    };
    Some(facts.cause(result, CauseKind::Dropped, "cause.dropped"))
}

/// `events` lie between the first solution and the next step.
fn of_solution(facts: &Facts, events: Range<At>) -> Option<Cause> {
    let timeline = &facts.timeline;
    let result = timeline.first(events.clone(), TracePoint::comes_back)?;
    let asks_or_turns =
        |point: &TracePoint| (point.is_test() && !point.is_of_loop()) || point.is_turn();
    let next = timeline.first(result..events.end, asks_or_turns);
    let key = match timeline.point(result).role {
        Role::Result { fate: Fate::Dropped, .. } => "cause.dropped",
        Role::Result { fate: Fate::Void, .. }
            if next.is_none_or(|at| timeline.point(at).is_turn()) =>
        {
            "cause.goes-on"
        }
        _ => return None,
    };
    Some(facts.cause(result, CauseKind::Dropped, key))
}

/// The call of the check, within which a test saw the attack.
fn of_attack(facts: &Facts, taken: &Taken) -> Option<At> {
    let (timeline, gate) = (&facts.timeline, facts.noticed(taken)?);
    let check = timeline.opener(timeline.frame(gate)?);
    let is_dropped = |point: &TracePoint| {
        point.is_result(CallKind::Helper, Fate::Dropped) && point.span == check.span
    };
    timeline.first(gate..facts.check(&facts.attempts[taken.attempt]).end, is_dropped)
}

/// A recursive call that gives back a count.
fn of_count(facts: &Facts) -> Option<At> {
    let timeline = &facts.timeline;
    let is_dropped = |point: &TracePoint| point.is_result(CallKind::Recurses, Fate::Dropped);
    // The calls may keep their counts to themselves on a board where every count is 0.
    let has_local_count = timeline
        .has(|point| point.in_search && point.changes() && point.is_local && facts.is_tally(point));
    let mut results = timeline.each(timeline.all(), is_dropped).into_iter();
    let result = results.find(|at| timeline.value(*at) > 0 || has_local_count)?;
    (facts.judgement.exercise.finds == Finds::All).then_some(result)
}
