//! A function that comes to its end with no `return`, where its result then does harm.

use crate::diagnose::facts::{At, Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::{Fate, Role, TracePoint};
use crate::model::trap::Trap;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let (timeline, result) = (&facts.timeline, harmful_result(facts)?);
    let has_returned = timeline.point(result.checked_sub(1)?).is_return();
    let mut sites = facts.traps.iter().filter(|site| matches!(site.trap, Trap::FallsOff));
    let site = sites.find(|site| site.name == timeline.point(result).name)?;
    (!has_returned && !timeline.truth(result))
        .then(|| Cause::new(Finding::FallsOff, Bearing::Root, &site.at))
}

/// The result that refused a safe square, or that the program crashed on.
fn harmful_result(facts: &Facts) -> Option<At> {
    let timeline = &facts.timeline;
    let is_used = |point: &TracePoint| matches!(point.role, Role::Result { fate: Fate::Used, .. });
    if let Fault::Refused(refused) = &facts.fault {
        return timeline.last(facts.check(&facts.attempts[refused.attempt]), is_used);
    }
    let crash_line = *facts.judged.seen.crash()?.lines.last()?;
    let result = timeline.last(timeline.all(), is_used)?;
    let stays_there =
        (result..timeline.all().end).all(|at| timeline.point(at).line() == crash_line);
    stays_there.then_some(result)
}
