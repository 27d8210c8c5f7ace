//! A count that is replaced and not added to. Either a count was seen to be lost, or adding to it mends the file.
//!
//! ```toml
//! file = "exercises/ex1/bugs/overwritten-count.py"
//! code = "total ="
//! says = "This replaces the count so far, so what was counted before is lost."
//! ```

use std::collections::HashSet;

use crate::diagnose::facts::{At, Facts};
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::repair::{Genre, Mutant};
use crate::model::trace::{Change, Origin, TracePoint};

pub fn detect(facts: &Facts) -> Option<Cause> {
    let is_mended = |write: &TracePoint| {
        let adds = |edit: &Mutant| edit.genre == Genre::Accumulated && edit.line() == write.line();
        facts.is_tally(write) && facts.repairs.best().iter().any(adds)
    };
    let mut writes =
        facts.timeline.points.iter().filter(|point| point.change() == Some(Change::Replaces));
    let write = writes.find(|write| is_mended(write) || loses_a_count(facts, write))?;
    Some(Cause::new(CauseKind::Overwritten, "cause.overwritten", &write.shown))
}

/// Whether it takes what a recursive call gave twice in one call, and its loop never reads the first.
fn loses_a_count(facts: &Facts, write: &TracePoint) -> bool {
    let timeline = &facts.timeline;
    let Some(looped) = timeline.loop_of(write) else { return false };
    let uses = |point: &TracePoint| looped.holds(point) && point.reads(&write.name);
    if !write.writes_from(Origin::Search) || timeline.has(uses) {
        return false;
    }
    let mut holding = HashSet::new();
    let is_second = |at: &At| {
        let is_held = holding.contains(&timeline.frame(*at));
        holding.extend(
            timeline.number(*at).is_some_and(|count| count > 0).then(|| timeline.frame(*at)),
        );
        is_held
    };
    timeline.passages(write).iter().any(is_second)
}
