//! A loop of the check that goes on past the pieces that stand.

use crate::diagnose::facts::{At, Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let Fault::Refused(refused) = &facts.fault else { return None };
    let (timeline, attempt) = (&facts.timeline, &facts.attempts[refused.attempt]);
    let scans = facts.scans(attempt.events.start..refused.test);
    let scan = scans.iter().rfind(|scan| scan.looped.holds(timeline.point(refused.test)))?;
    let (square, standing, turns) = (refused.square, refused.standing, scan.turns.len());
    let reads = facts.reads_of(refused.test);
    let is_in_grid = timeline.first(scan.events.clone(), TracePoint::is_in_grid).is_some();
    let is_just_written =
        |read: &At| facts.writer(*read).is_some_and(|write| write > attempt.events.start);
    let has_gone_down = facts.changes(attempt).first().is_some_and(|change| *change < refused.test);
    let reads_itself =
        if reads.is_empty() { turns == standing + 1 } else { reads.iter().all(is_just_written) };

    let finding = if has_gone_down && reads_itself {
        Finding::SelfCompare { square }
    } else if turns > standing && !is_in_grid && facts.is_by_rows() {
        Finding::LongScan { square, turns, standing }
    } else {
        return None;
    };
    Some(Cause::new(finding, Bearing::Fault, &scan.looped.shown))
}
