//! An undo that changes a whole list, set or mask, after which a test misses a piece that stands.

use std::ops::Range;

use crate::diagnose::facts::{At, Attempt, Facts, Suspicion, Taken};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let Some(taken) = facts.unnoticed() else { return Vec::new() };
    let suspects = taken.gates.iter().filter(|(suspicion, _)| *suspicion == Suspicion::Likely);
    suspects.filter_map(|(_, gate)| undo(facts, taken, *gate)).collect()
}

fn undo(facts: &Facts, taken: &Taken, gate: At) -> Option<Cause> {
    let timeline = &facts.timeline;
    let marked = mark(facts, taken, gate)?;
    let list = &timeline.point(marked).name;
    let since = match timeline.key(marked) {
        Some(_) => marked,
        None => last_catch(facts, taken, marked..gate, gate)?,
    };
    let is_scanned = timeline.point(marked).is_push();
    // What is done to a single mark is followed by its key, in `attackers_mark`.
    let changes_all = |point: &TracePoint| {
        point.name == *list
            && (point.is_pop() || point.is_write() || (is_scanned && point.is_mark()))
    };

    let undo = timeline.each(since..gate, changes_all).into_iter().find(|at| facts.undoes(*at))?;
    // A scan can miss a piece that is still in its list.
    let bearing = if is_scanned { Bearing::Background } else { Bearing::Fault };
    let piece = facts.owner(undo)?.square?;
    let finding = Finding::LostMark { attacker: taken.clash.with?, piece, list: list.clone() };
    Some(facts.cause(undo, bearing, finding))
}

/// What the attacker's turn changed, of the list, the item or the mask that this test looks at.
fn mark(facts: &Facts, taken: &Taken, gate: At) -> Option<At> {
    let (timeline, test) = (&facts.timeline, facts.timeline.point(gate));
    let is_in_scan = timeline.scan_of(test).is_some();
    let is_looked_at = |at: &At| {
        let change = timeline.point(*at);
        if change.is_push() {
            return facts.is_checked(change, &facts.attempts[taken.attempt], gate);
        }
        let is_same_item = |read: &At| timeline.key(*read) == timeline.key(*at);
        !is_in_scan && test.reads(&change.name) && facts.reads_of(gate).iter().all(is_same_item)
    };
    facts.changes(&facts.attempts[taken.attacker?]).into_iter().find(is_looked_at)
}

/// The last time that this test refused a square which the same piece attacks in the same way.
fn last_catch(facts: &Facts, taken: &Taken, within: Range<At>, gate: At) -> Option<At> {
    let catch = |attempt: &Attempt| {
        let test = facts.decisive(attempt)?;
        let clashes = facts.rules.clashes(attempt.board.as_ref()?, attempt.square?);
        let is_this_test = facts.timeline.id(test) == facts.timeline.id(gate);
        (is_this_test && clashes.contains(&taken.clash)).then_some(test)
    };
    let is_refusal =
        |attempt: &&Attempt| within.contains(&attempt.events.start) && facts.is_refused(attempt);
    facts.attempts.iter().rev().filter(is_refusal).find_map(catch)
}
