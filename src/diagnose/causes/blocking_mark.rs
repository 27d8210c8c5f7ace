//! The write behind the item by which a test refused a safe square.

use crate::diagnose::facts::{At, Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::steps::Square;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let Fault::Refused(refused) = &facts.fault else { return Vec::new() };
    let reads = facts.reads_of(refused.test).into_iter();
    reads.filter_map(|read| behind(facts, read, refused.square)).collect()
}

fn behind(facts: &Facts, read: At, square: Square) -> Option<Cause> {
    let Some(write) = facts.writer(read) else {
        return facts.maker(read, None, Bearing::Background);
    };
    let owner = facts.owner(write)?;
    let (piece, point) = (owner.square?, facts.timeline.point(write));
    let pops_it = |at: &At| {
        let undo = facts.timeline.point(*at);
        undo.is_pop() && undo.list == point.list && *at > write
    };
    // A set that still has the key of a piece that has left was made to lose another.
    let (has_left, is_mark) = (owner.events.end <= read, !facts.is_slot(point));
    Some(
        if is_mark
            && has_left
            && let Some(pop) = facts.changes(owner).into_iter().find(pops_it)
        {
            facts.cause(pop, Bearing::Fault, Finding::OtherItem { piece })
        } else if is_mark && facts.is_undo(owner, write) {
            facts.cause(write, Bearing::Fault, Finding::KeptMark { square, piece })
        } else {
            facts.made_so(write, piece, Bearing::Background)
        },
    )
}
