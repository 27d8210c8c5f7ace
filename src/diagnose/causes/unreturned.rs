//! An entry that searches rightly, and ends with no `return` of its answer.

use crate::diagnose::facts::{Facts, Fault};
use crate::model::answer::Answer;
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::observation::Form;
use crate::model::trace::{CallKind, Fate, TracePoint};
use crate::model::trap::Trap;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let (timeline, seen) = (&facts.timeline, facts.judged.seen);
    let gives_nothing = seen.form == Form::Function && seen.answer() == Some(&Answer::None);
    let has_returned = timeline.final_return().is_some();
    if !matches!(facts.fault, Fault::Answer) || !gives_nothing || has_returned {
        return Vec::new();
    }
    let is_dropped = |point: &TracePoint| point.is_result(CallKind::Starts, Fate::Dropped);
    let printed = timeline.last(timeline.all(), TracePoint::is_output);
    let printed = printed.map(|at| facts.cause(at, Bearing::Fault, Finding::OnlyPrints));
    let dropped = timeline.last(timeline.all(), is_dropped);
    let dropped = dropped.map(|at| facts.cause(at, Bearing::Fault, Finding::Dropped));
    let entries = &facts.judgement.exercise.entries;
    let mut sites = facts.traps.iter().filter(|site| matches!(site.trap, Trap::FallsOff));
    let entry = sites.find(|site| entries.contains(&site.name));
    let falls_off = entry.map(|site| Cause::new(Finding::FallsOff, Bearing::Fault, &site.at));
    [printed, dropped, falls_off].into_iter().flatten().collect()
}
