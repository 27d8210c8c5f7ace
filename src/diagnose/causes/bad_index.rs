//! An index that is out of bounds, and where it and the list's length came from.

use crate::diagnose::facts::{At, Facts};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::Role;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let Some((item, index, length)) = facts.bad_item() else { return Vec::new() };
    let is_diagonal = is_diagonal(facts, item);
    let size = facts.size() as i32;
    // A board's diagonals are numbered up to twice its side, so that a list of them was too short.
    let is_too_short = index >= length
        && facts.is_by_rows()
        && if is_diagonal { index <= 2 * size } else { length < size };
    let bearing = if is_too_short { Bearing::Fault } else { Bearing::Background };
    let maker = if index >= length { facts.maker(item, Some(length), bearing) } else { None };
    let bad_index =
        facts.cause(item, Bearing::Fault, Finding::BadIndex { index, length, is_diagonal });
    past_the_edge(facts, item, index, length).into_iter().chain(maker).chain([bad_index]).collect()
}

/// Whether an index is made of the column and another variable.
fn is_diagonal(facts: &Facts, item: At) -> bool {
    let timeline = &facts.timeline;
    let Some(attempt) = facts.owner(item) else { return false };
    let made = timeline.point(timeline.feeder(item, attempt.events.start).unwrap_or(item));
    let column = &timeline.point(attempt.events.start).name;
    let is_flat =
        !timeline.point(item).is_in_grid() && !matches!(timeline.point(item).role, Role::Row);
    is_flat
        && facts.is_by_rows()
        && facts.rules.all().len() > 1
        && made.reads(column)
        && made.reads.iter().any(|name| name != column)
}

/// The loop that the index comes from, where it has run too far.
fn past_the_edge(facts: &Facts, item: At, index: i32, length: i32) -> Option<Cause> {
    let (timeline, size) = (&facts.timeline, facts.size() as i32);
    let is_its_loop = |scope: &usize| {
        let opener = timeline.opener(*scope);
        opener.is_turn() && timeline.point(item).reads(&opener.name)
    };
    let turn = timeline.start_of(Some(timeline.round(item).find(is_its_loop)?));
    let value = timeline.number(turn)?;
    let has_run_on = if !facts.is_by_rows() {
        value == index
    } else if timeline.point(turn).chooses() {
        value >= size && length >= size && !facts.counts_from_one()
    } else {
        value == index && length >= size
    };
    has_run_on
        .then(|| facts.cause(turn, Bearing::Fault, Finding::LoopGives { values: vec![value] }))
}
