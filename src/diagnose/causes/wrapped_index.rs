//! An index below 0 into a grid, which some languages count from the other edge.

use crate::diagnose::facts::{At, Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let (Fault::Refused(refused), true) = (&facts.fault, facts.is_by_rows()) else {
        return Vec::new();
    };
    let (timeline, size) = (&facts.timeline, facts.size() as i32);
    let below_zero = |at: At| {
        let (Some(row), col) = timeline.key(at)? else { return None };
        (row.min(col) < 0 && row.min(col) >= -size).then_some((row, col))
    };
    let cause = |at: At, (row, col): (i32, i32)| {
        let finding = Finding::Wraps { square: refused.square, index: row.min(col) };
        facts.cause(at, Bearing::Fault, finding)
    };
    let of_read = |read: At| {
        if let Some(key) = below_zero(read) {
            return Some(cause(read, key));
        }
        // A mark that wrapped round is on the item that is read, under another index.
        let lands_on_it = |at: &At| {
            let landed =
                |(row, col): (i32, i32)| (Some(row.rem_euclid(size)), col.rem_euclid(size));
            timeline.point(*at).is_mark()
                && timeline.point(*at).list == timeline.point(read).list
                && below_zero(*at).is_some_and(|key| timeline.key(read) == Some(landed(key)))
        };
        let mark = (0..read).rfind(lands_on_it)?;
        let owner = facts.owner(mark)?;
        let still_holds = owner.events.contains(&read) && !facts.counts_from_one();
        if still_holds { Some(cause(mark, below_zero(mark)?)) } else { None }
    };
    facts.reads_of(refused.test).into_iter().filter_map(of_read).collect()
}
