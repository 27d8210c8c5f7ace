//! A count that is made and then lost: dropped by the caller, or written over.

use crate::course::Finds;
use crate::diagnose::facts::{At, Facts, Fault};
use crate::model::answer::Answer;
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::{CallKind, Fate, Origin, TracePoint};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let (Fault::Answer, Some(&Answer::Number(given))) = (&facts.fault, facts.judged.seen.answer())
    else {
        return Vec::new();
    };
    overwritten(facts, given).into_iter().chain(dropped(facts)).collect()
}

fn dropped(facts: &Facts) -> Option<Cause> {
    let timeline = &facts.timeline;
    let is_dropped = |point: &TracePoint| point.is_result(CallKind::Recurses, Fate::Dropped);
    let results = timeline.each(timeline.all(), is_dropped);
    // The calls may keep their counts to themselves on a board where every count is 0.
    let has_local_count = timeline
        .has(|point| point.in_search && point.changes() && point.is_local && facts.is_tally(point));
    let at = results.into_iter().find(|at| timeline.value(*at) > 0 || has_local_count)?;
    (facts.judgement.exercise.finds == Finds::All)
        .then(|| facts.cause(at, Bearing::Fault, Finding::Dropped))
}

/// A count that is replaced where it should be added to: nothing reads it before the next write.
fn overwritten(facts: &Facts, given: i64) -> Option<Cause> {
    let timeline = &facts.timeline;
    let is_given = |point: &TracePoint| point.is_return() || point.is_output();
    let is_lost_count = |write: &TracePoint| {
        let looped = timeline.loop_of(write);
        let is_near = |point: &TracePoint| looped.is_none_or(|looped| looped.holds(point));
        let uses = |point: &TracePoint| {
            !is_given(point) && !point.is_of_loop() && point.reads(&write.name)
        };
        write.replaces()
            && !write.writes_from(Origin::Other)
            && !timeline.has(|point| is_near(point) && uses(point))
            && !timeline.has(|point| point.changes() && point.name == write.name)
            && timeline.has(|point| is_given(point) && point.reads(&write.name))
    };
    let lost: Vec<bool> = timeline.points.iter().map(is_lost_count).collect();
    let writes = Vec::from_iter(
        timeline.all().filter(|at| lost[timeline.id(*at)] && facts.owner(*at).is_some()),
    );
    writes.iter().enumerate().find_map(|(index, &at)| {
        let point = timeline.point(at);
        let is_same = |before: &&At| {
            timeline.id(**before) == timeline.id(at)
                && (!point.is_local || timeline.frame(**before) == timeline.frame(at))
        };
        let old = timeline.number(*writes[..index].iter().rfind(is_same)?)?;
        let finding = Finding::Overwritten { old, new: timeline.number(at)? };
        // A constant may be a flag. It is a count only if it is the answer.
        let is_count = point.writes_from(Origin::Search) || given == i64::from(old);
        (old > 0 && is_count).then(|| facts.cause(at, Bearing::Fault, finding))
    })
}
