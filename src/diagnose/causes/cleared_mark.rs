//! An undo takes away the mark of a piece that stands, and a test then misses that piece.
//!
//! ```toml
//! file = "tests/corpus/reported/wrong/grid_unmark_ex1.py"
//! code = "blocked[r][c] = value"
//! says = "This takes away the mark that the queen on 0,0 still needs."
//! ```

use std::ops::Range;

use crate::diagnose::facts::{At, Attempt, Facts, Suspicion, Taken};
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let taken = facts.unnoticed()?;
    let undo = taken.gates.iter().find_map(|&(suspicion, gate)| match suspicion {
        Suspicion::Likely => of_item(facts, taken, gate).or_else(|| of_all(facts, taken, gate)),
        Suspicion::Idle => of_item(facts, taken, gate),
        _ => None,
    })?;
    Some(facts.cause(undo, CauseKind::ClearedMark, "cause.cleared-mark").piece(taken.clash.with?))
}

/// The undo that wrote over an item which the attacker set, and which the test reads.
fn of_item(facts: &Facts, taken: &Taken, gate: At) -> Option<At> {
    let (timeline, made) = (&facts.timeline, facts.changes(&facts.attempts[taken.attacker?]));
    facts.reads_of(gate).into_iter().find_map(|read| {
        let is_its = |at: &&At| {
            timeline.point(**at).list == timeline.point(read).list
                && timeline.key(**at) == timeline.key(read)
        };
        let set = *made.iter().find(is_its)?;
        facts.writer(read).filter(|last| *last > set && facts.undoes(*last))
    })
}

/// The undo that changed the whole of a set or a mask after the attacker was marked in it.
fn of_all(facts: &Facts, taken: &Taken, gate: At) -> Option<At> {
    let (timeline, test) = (&facts.timeline, facts.timeline.point(gate));
    let is_looked_at = |at: &At| {
        let is_same_item = |read: &At| timeline.key(*read) == timeline.key(*at);
        test.reads(&timeline.point(*at).name) && facts.reads_of(gate).iter().all(is_same_item)
    };
    if timeline.scan_of(test).is_some() {
        return None;
    }
    let marked = facts.changes(&facts.attempts[taken.attacker?]).into_iter().find(is_looked_at)?;
    let since = match timeline.key(marked) {
        Some(_) => marked,
        None => last_catch(facts, taken, marked..gate, gate)?,
    };
    let changes_all = |point: &TracePoint| {
        point.name == timeline.point(marked).name && (point.is_pop() || point.is_write())
    };
    timeline.each(since..gate, changes_all).into_iter().find(|at| facts.undoes(*at))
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
