//! The test that an illegal piece passed, in a search whose choices are written out with no loop.

use crate::diagnose::facts::{Facts, Fault};
use crate::judge::Reason;
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::observation::StepSource;
use crate::model::trace::{Role, TracePoint};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    Vec::from_iter(passed(facts))
}

fn passed(facts: &Facts) -> Option<Cause> {
    let (timeline, Fault::Stray(wrong)) = (&facts.timeline, &facts.fault) else { return None };
    if wrong.reason != Reason::Attacked || facts.is_by_rows() || timeline.has(TracePoint::chooses) {
        return None;
    }
    let is_call = |point: &TracePoint| point.recurses() || point.starts();
    // A probe stands at the call, and so before a check that the callee makes.
    let check = if facts.judgement.step_source == StepSource::Probes && facts.makes_tries() {
        let call = timeline
            .last(0..timeline.all().end.min(facts.now + 1), is_call)
            .filter(|at| at + 1 >= facts.now)?;
        let rest = call + 1..timeline.opened_by(call).end;
        rest.start
            ..timeline
                .first(rest.clone(), |point| is_call(point) || point.changes_list())
                .unwrap_or(rest.end)
    } else {
        let before = 0..facts.now.checked_sub(1)?;
        timeline.last(before, |point| is_call(point) || point.comes_back())?..facts.now
    };
    let test = timeline.last(check, TracePoint::checks)?;
    let Role::Test { whole, .. } = &timeline.point(test).role else { return None };
    let attacker = facts.rules.clashes(&wrong.board, wrong.square).first()?.with;
    Some(Cause::new(
        Finding::LetsThrough { square: wrong.square, attacker },
        Bearing::Decision,
        whole,
    ))
}
