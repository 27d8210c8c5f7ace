//! Why the attacker's mark was not where a test looked.

use crate::diagnose::facts::{At, Facts, Suspicion, Taken};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let Some(taken) = facts.unnoticed() else { return Vec::new() };
    let suspects = taken.gates.iter().filter(|(suspicion, _)| *suspicion >= Suspicion::Idle);
    suspects.filter_map(|(_, gate)| mark(facts, taken, *gate)).collect()
}

fn mark(facts: &Facts, taken: &Taken, gate: At) -> Option<Cause> {
    let timeline = &facts.timeline;
    let (square, attacker) = (taken.square, taken.clash.with?);
    let reads = facts.reads_of(gate);
    let sound = reads.iter().find(|read| facts.rule_of(**read) == Some(taken.clash.rule));
    let Some(&read) = sound.or(reads.first()) else { return pushed(facts, taken, gate) };
    // A test that looks under the right key is no more than the messenger.
    let bearing = if sound.is_some() { Bearing::Fault } else { Bearing::Background };

    let mut made = facts.changes(&facts.attempts[taken.attacker?]);
    made.retain(|at| *at < gate);
    let is_on_list = |at: &At| timeline.point(*at).list == timeline.point(read).list;
    let on_list = Vec::from_iter(made.iter().copied().filter(is_on_list));
    let list = |at: At| timeline.point(at).name.clone();

    if let Some(&set) = on_list.iter().find(|at| timeline.key(**at) == timeline.key(read)) {
        let remakes = |point: &TracePoint| {
            point.replaces() && point.name == list(read) && !point.reads(&point.name)
        };
        if let Some(anew) = timeline.last(set..read, remakes) {
            let finding = Finding::Remade { attacker, list: list(read) };
            return Some(facts.cause(anew, Bearing::Fault, finding));
        }
        return Some(match facts.writer(read) {
            Some(last) if last != set && facts.undoes(last) => {
                let finding = Finding::ClearedMark { attacker, list: list(last) };
                facts.cause(last, Bearing::Fault, finding)
            }
            // The mark is where the test looks, so the test is the likelier fault.
            _ => facts.made_so(set, attacker, Bearing::Background),
        });
    }
    let Some(&other) = on_list.last() else {
        if let Some(&lost) = made.iter().find(|at| is_never_read(facts, timeline.point(**at))) {
            let finding = Finding::NoMark { attacker, list: list(read) };
            return Some(facts.cause(lost, Bearing::Fault, finding));
        }
        // The test may have got no further than a list of the input, which no piece writes to.
        let is_of_marks = timeline.has(|point| {
            point.in_search && point.changes_list() && point.list == timeline.point(read).list
        });
        if !facts.is_by_rows() && !is_of_marks {
            return None;
        }
        let same_key = made.iter().find(|at| {
            timeline.key(**at).is_some()
                && timeline.key(**at) == timeline.key(read)
                && !facts.is_slot(timeline.point(**at))
        });
        let last = *same_key.or(made.iter().rfind(|at| timeline.point(**at).changes_list()))?;
        return Some(facts.cause(last, bearing, Finding::NoMark { attacker, list: list(read) }));
    };
    let is_in_scan = timeline.scan_of(timeline.point(read)).is_some();
    let is_by_key =
        timeline.point(other).is_mark() && !timeline.point(other).is_in_grid() && !is_in_scan;
    Some(match (timeline.number(other), timeline.number(read)) {
        (Some(marked), Some(read)) if is_by_key => {
            facts.cause(other, bearing, Finding::OtherMark { square, attacker, marked, read })
        }
        _ => facts.made_so(other, attacker, Bearing::Background),
    })
}

/// Where the attacker went into the list that a scan goes over, item by item.
fn pushed(facts: &Facts, taken: &Taken, gate: At) -> Option<Cause> {
    let is_scanned = |at: &At| {
        let point = facts.timeline.point(*at);
        point.is_push() && facts.is_checked(point, &facts.attempts[taken.attempt], gate)
    };
    let push = facts.changes(&facts.attempts[taken.attacker?]).into_iter().find(is_scanned)?;
    Some(facts.made_so(push, taken.clash.with?, Bearing::Background))
}

/// Whether an item is written in a list that no code reads, such as a copy of a grid's row.
fn is_never_read(facts: &Facts, write: &TracePoint) -> bool {
    let reads_it = |point: &TracePoint| {
        point.reads(&write.name) || (point.is_read() && point.list == write.list)
    };
    write.is_mark() && write.is_local && !facts.timeline.has(reads_it)
}
