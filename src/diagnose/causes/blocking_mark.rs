//! The write behind the item by which a test refused a safe square.

use crate::diagnose::facts::{At, Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let Fault::Refused(refused) = &facts.fault else { return Vec::new() };
    let cause = |read: At| match facts.writer(read) {
        Some(write) => {
            let owner = facts.owner(write)?;
            let (piece, point) = (owner.square?, facts.timeline.point(write));
            let pops_it = |at: &At| {
                let undo = facts.timeline.point(*at);
                undo.is_pop() && undo.list == point.list && *at > write
            };
            // A set that still has the key of a piece that has left was made to lose another.
            let has_left = owner.events.end <= read && !facts.is_slot(point);
            let pop = facts.changes(owner).into_iter().find(pops_it).filter(|_| has_left);
            Some(if let Some(pop) = pop {
                facts.cause(pop, Bearing::Fault, Finding::OtherItem { piece })
            } else if facts.is_undo(owner, write) && !facts.is_slot(point) {
                facts.cause(
                    write,
                    Bearing::Fault,
                    Finding::KeptMark { square: refused.square, piece },
                )
            } else {
                let finding = Finding::MadeSo { square: piece, list: point.name.clone() };
                facts.cause(write, Bearing::Background, finding)
            })
        }
        None => facts.maker(read, None, Bearing::Background),
    };
    facts.reads_of(refused.test).into_iter().filter_map(cause).collect()
}
