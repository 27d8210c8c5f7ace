//! An undo that changes a whole set or mask, after which a test misses a piece that it saw before.

use std::ops::Range;

use crate::diagnose::facts::{At, Attempt, Facts, Fault, Suspicion, Taken};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::closeup::Spot;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let Fault::Taken(taken) = &facts.fault else { return Vec::new() };
    if facts.noticed(taken).is_some() {
        return Vec::new();
    }
    let suspects = taken.gates.iter().filter(|(suspicion, _)| *suspicion == Suspicion::Likely);
    suspects.filter_map(|(_, gate)| undo(facts, taken, *gate)).collect()
}

fn undo(facts: &Facts, taken: &Taken, gate: At) -> Option<Cause> {
    let timeline = &facts.timeline;
    let test = timeline.spot(gate);
    // A scan can miss a piece that is still in its list.
    timeline.loop_of(test).filter(|looped| looped.chooses())?;
    let attacker = &facts.attempts[taken.attacker?];
    let is_read = |at: &At| test.reads(&timeline.spot(*at).name);
    let marked = facts.changes(attacker).into_iter().find(|at| *at < gate && is_read(at))?;
    let mark = timeline.spot(marked);
    let looks_elsewhere = |read: &At| timeline.key(*read) != timeline.key(marked);
    if mark.is_push() || facts.reads_of(gate).iter().any(looks_elsewhere) {
        return None;
    }

    let last_seen = last_catch(facts, taken, marked..gate, gate)?;
    // What is done to a single item is followed by its key, in `attackers_mark`.
    let changes_all = |spot: &Spot| spot.name == mark.name && (spot.is_pop() || spot.is_write());
    let is_undo = |at: &At| facts.owner(*at).is_some_and(|owner| facts.is_undo(owner, *at));
    let undo = timeline.each(last_seen..gate, changes_all).into_iter().find(is_undo)?;
    let piece = facts.owner(undo)?.square?;
    let finding = Finding::LostMark { attacker: taken.clash.with, piece, list: mark.name.clone() };
    Some(facts.cause(undo, Bearing::Fault, finding))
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
