//! A loop of the check that ends before it comes to the attacker.

use crate::diagnose::facts::{At, Facts, Fault, Scan, Suspicion, Taken};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let Fault::Taken(taken) = &facts.fault else { return None };
    let scans = facts.scans(facts.check(&facts.attempts[taken.attempt]));
    scans.iter().find_map(|scan| short(facts, taken, scan))
}

fn short(facts: &Facts, taken: &Taken, scan: &Scan) -> Option<Cause> {
    let timeline = &facts.timeline;
    let (square, attacker, standing) = (taken.square, taken.clash.with?, taken.standing);
    let is_in_scan =
        |gate: At| scan.looped.holds(timeline.point(gate)) || scan.events.contains(&gate);
    let gates = Vec::from_iter(taken.gates.iter().filter(|(_, gate)| is_in_scan(*gate)));
    let is_its_job =
        gates.is_empty() || gates.iter().any(|(suspicion, _)| *suspicion >= Suspicion::Idle);
    // With a turn for each piece, the loop is whole, and the fault lies in what it reads.
    let turns = scan.turns.len();
    let is_whole = turns == standing
        && (scan.turns.first().is_some_and(|at| timeline.value(*at) == 0)
            || timeline.first(scan.events.clone(), TracePoint::is_in_grid).is_some());
    if !is_its_job || is_whole {
        return None;
    }

    // Under other rules than the queens', an earlier test in the loop may pass most pieces over, and a
    // loop need not go over every piece.
    let tests = timeline.points.iter().filter(|point| scan.looped.holds(point) && point.is_gate());
    let has_filter = tests.count() > 1;
    if !facts.is_by_rows() && has_filter {
        return None;
    }
    let finding = match reads_attacker(facts, taken, scan) {
        _ if turns == 0 => Finding::EmptyScan { square, attacker },
        Some(false) => Finding::ShortScan { square, attacker },
        None if turns < standing && facts.is_by_rows() => {
            Finding::FewTurns { square, turns, standing }
        }
        _ => return None,
    };
    Some(match scan.exit {
        Some(exit) => facts.cause(exit, Bearing::Fault, Finding::LeftScan { square }),
        None => Cause::new(finding, Bearing::Fault, &scan.looped.shown),
    })
}

/// Whether the scan reads an item that was written for the attacker. `None` where it reads no list
/// that has such an item.
fn reads_attacker(facts: &Facts, taken: &Taken, scan: &Scan) -> Option<bool> {
    let timeline = &facts.timeline;
    let written = facts.changes(&facts.attempts[taken.attacker?]);
    let has_item = |read: &TracePoint| {
        written
            .iter()
            .any(|at| timeline.key(*at).is_some() && timeline.point(*at).list == read.list)
    };
    let reads = timeline.each(scan.events.clone(), |point| point.is_read() && has_item(point));
    let is_attackers =
        |read: &At| facts.writer(*read).is_some_and(|write| written.contains(&write));
    (!reads.is_empty()).then(|| reads.iter().any(is_attackers))
}
