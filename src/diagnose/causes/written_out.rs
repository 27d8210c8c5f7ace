//! The test that an illegal piece passed, in a search whose choices are written out with no loop.

use crate::diagnose::facts::{Facts, Fault};
use crate::judge::Reason;
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::observation::StepSource;
use crate::model::trace::{Role, TracePoint};

pub fn detect(facts: &Facts) -> Option<Cause> {
    let (timeline, Fault::Stray(wrong)) = (&facts.timeline, &facts.fault) else { return None };
    if wrong.reason != Reason::Attacked || facts.is_by_rows() || timeline.has(TracePoint::chooses) {
        return None;
    }

    // A probe stands at the call, and so before a check that the callee makes.
    let check = if facts.judgement.step_source == StepSource::Probes && facts.makes_tries {
        let until = timeline.all().end.min(facts.now + 1);
        let call =
            timeline.last(0..until, TracePoint::calls_search).filter(|at| at + 1 >= facts.now)?;
        let rest = call + 1..timeline.opened_by(call).end;
        let end =
            timeline.first(rest.clone(), |point| point.calls_search() || point.changes_list());
        rest.start..end.unwrap_or(rest.end)
    } else {
        let before = 0..facts.now.checked_sub(1)?;
        timeline.last(before, |point| point.calls_search() || point.comes_back())?..facts.now
    };
    let test = timeline.last(check, TracePoint::checks)?;
    let Role::Test { whole, .. } = &timeline.point(test).role else { return None };
    let attacker = facts.rules.clashes(&wrong.board, wrong.square).first()?.with;
    let finding = Finding::LetsThrough { square: wrong.square, attacker };
    Some(Cause::new(finding, Bearing::Decision, whole))
}
