//! A recursive call that does not move the row on by one.

use crate::diagnose::facts::{At, Facts};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::{CallKind, Role, TracePoint};

/// One argument of one call, with the value that the calling function was given for it.
struct RowArgument<'a> {
    at: At,
    name: &'a str,
    from: i32,
    to: i32,
}

pub fn detect(facts: &Facts) -> Option<Cause> {
    let went_wrong = facts.fault.is_a_step() || facts.judged.seen.crash().is_some();
    if !went_wrong || !facts.rules.has_rows() {
        return None;
    }
    let steps = steps(facts);
    let moves = |name: &str| steps.iter().any(|step| step.name == name && step.from != step.to);
    let is_odd = |step: &&RowArgument| step.from.abs_diff(step.to) != 1 || step.to < 0;
    let odd = match steps.iter().find(|step| is_odd(step) && moves(step.name)) {
        None if !steps.iter().any(|step| moves(step.name)) && !depth_moves_otherwise(facts) => {
            steps.iter().min_by_key(|step| step.from)
        }
        odd => odd,
    };
    let &RowArgument { at, name, from, to } = odd?;
    Some(facts.cause(at, Bearing::Fault, Finding::OddStep { name: name.to_owned(), from, to }))
}

fn is_tested(facts: &Facts, variable: &TracePoint) -> bool {
    facts.timeline.has(|point| point.is_depth_test() && point.reads(&variable.name))
}

/// Those that the base case tests, up to the call that makes the wrong step.
fn steps<'a>(facts: &Facts<'a>) -> Vec<RowArgument<'a>> {
    let timeline = &facts.timeline;
    let is_in_call = |at: &At| {
        matches!(
            timeline.point(*at).role,
            Role::Argument { .. } | Role::Call(_) | Role::Write { .. }
        )
    };
    let until = facts.now + (facts.now..timeline.all().end).take_while(is_in_call).count();
    let is_step = |point: &TracePoint| {
        matches!(point.role, Role::Argument { kind: CallKind::Recurses, is_sum: true, .. })
            && is_tested(facts, point)
    };
    let step = |at: At| {
        let name = &timeline.point(at).name;
        let call = timeline.start_of(Some(timeline.frame(at)?));
        let caller = timeline.frame(call.checked_sub(1)?)?;
        let is_same =
            |point: &TracePoint| matches!(point.role, Role::Argument { .. }) && point.name == *name;
        let given = timeline.first(timeline.start_of(Some(caller))..call, is_same)?;

        let (from, to) = (timeline.number(given)?, timeline.number(at)?);
        (timeline.frame(given) == Some(caller)).then_some(RowArgument { at, name, from, to })
    };
    timeline.each(0..until, is_step).into_iter().filter_map(step).collect()
}

/// Whether the base case looks at anything but plain arguments, such as the length of a list.
fn depth_moves_otherwise(facts: &Facts) -> bool {
    let moves = |point: &TracePoint| {
        let is_worked_out = point.in_search && point.is_write();
        point.changes()
            || is_worked_out
            || matches!(point.role, Role::Argument { is_sum: false, .. })
    };
    facts.timeline.has(|point| {
        (moves(point) && is_tested(facts, point)) || (point.is_depth_test() && point.reads_length)
    })
}
