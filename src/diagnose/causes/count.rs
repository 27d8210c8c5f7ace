//! Where a wrong number is counted, when the search is right.

use crate::course::Finds;
use crate::diagnose::facts::{At, Attempt, Facts, Fault};
use crate::model::answer::Answer;
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::{CallKind, Change, Event, Fate, Origin, TracePoint};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let (Fault::Answer, &Answer::Number(wanted), Some(Answer::Number(_))) =
        (&facts.fault, &facts.judged.case.answer, facts.judged.seen.answer())
    else {
        return Vec::new();
    };
    let is_counter = |point: &&TracePoint| {
        matches!(point.change(), Some(Change::Adds | Change::Subtracts)) && facts.is_tally(point)
    };
    let counters = Vec::from_iter(facts.timeline.points.iter().filter(is_counter));
    let sums = counters.iter().any(|counter| counter.writes_from(Origin::Search));
    let mut causes = Vec::from_iter(odd_start(facts, &counters));
    if sums || counters.is_empty() {
        causes.extend(odd_base_value(facts));
    }
    if counters.is_empty() {
        causes.extend(taken_up(facts));
    }
    causes.extend(counters.iter().map(|counter| counted(facts, counter, wanted)));
    causes
}

/// A count that starts above 0, or that is shared by all the calls and starts again in one.
fn odd_start(facts: &Facts, counters: &[&TracePoint]) -> Option<Cause> {
    let timeline = &facts.timeline;
    let is_start = |point: &TracePoint| {
        point.replaces()
            && point.writes_from(Origin::Constant)
            && counters.iter().any(|counter| counter.name == point.name)
    };
    let is_again = |at: At| {
        let (point, owner) = (timeline.point(at), facts.owner(at));
        owner.is_some_and(|owner| {
            !point.is_local || timeline.frame(at) == timeline.frame(owner.events.start)
        })
    };
    let starts = timeline.each(timeline.all(), is_start);
    let at = starts.into_iter().find(|at| timeline.truth(*at) || is_again(*at))?;
    let finding =
        Finding::StartsCount { name: timeline.point(at).name.clone(), value: timeline.number(at)? };
    Some(facts.cause(at, Bearing::Fault, finding))
}

/// A full board is one solution.
fn odd_base_value(facts: &Facts) -> Option<Cause> {
    let timeline = &facts.timeline;
    let fills = |attempt: &&Attempt| attempt.depth + 1 == facts.size() && attempt.placed.is_some();
    let last = facts.attempts.iter().find(fills)?;
    let at = timeline
        .first(last.placed?..last.events.end, |point| point.in_search && point.is_return())?;
    let finding = Finding::Returns { constant: timeline.point(at).constant()?.to_owned() };
    let is_odd = timeline.value(at) != 1 && facts.judgement.exercise.finds == Finds::All;
    is_odd.then(|| facts.cause(at, Bearing::Fault, finding))
}

/// With no counter, the number is made of what the calls give back.
fn taken_up(facts: &Facts) -> Option<Cause> {
    let timeline = &facts.timeline;
    let is_used = |point: &TracePoint| point.is_result(CallKind::Recurses, Fate::Used);
    let result = timeline.first(timeline.all(), is_used)?;
    (facts.judgement.exercise.finds == Finds::All)
        .then(|| facts.cause(result, Bearing::Decision, Finding::TakesUp))
}

fn counted(facts: &Facts, counter: &TracePoint, wanted: i64) -> Cause {
    let timeline = &facts.timeline;
    let passages = timeline.passages(counter);
    let (name, times) = (counter.name.clone(), passages.len());
    let is_one = |at: &At| [1, Event::OTHER].contains(&timeline.value(*at));
    let counts_right = times as i64 == wanted
        && counter.writes_from(Origin::Constant)
        && passages.iter().all(is_one);
    let (finding, bearing) = match counter.change() {
        _ if times == 0 && wanted == 0 => (Finding::NeverRuns, Bearing::Background),
        _ if times == 0 => (Finding::NeverRuns, Bearing::Decision),
        Some(Change::Subtracts) => (Finding::Uncounts { name, times }, Bearing::Fault),
        _ if counts_right => (Finding::Counts { name, times }, Bearing::Background),
        _ => (Finding::Counts { name, times }, Bearing::Decision),
    };
    Cause::new(finding, bearing, &counter.shown)
}
