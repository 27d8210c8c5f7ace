//! A loop over the choices that never comes to a safe square, or that gives one out of turn.

use crate::diagnose::facts::{Attempt, Facts, Fault};
use crate::judge::{Deviation, Reason};
use crate::model::cause::{Bearing, Cause, Finding};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let timeline = &facts.timeline;
    let (turn, since, square, values) = match &facts.fault {
        Fault::NotReached { turns, square } => {
            let last = &facts.attempts[turns[turns.len() - 1]];
            // A turn whose square cannot be told may have been for this one.
            let is_untold = |turn: &usize| facts.attempts[*turn].square.is_none();
            if turns.iter().any(is_untold) || facts.exit_before(last, *square).is_some() {
                return Vec::new();
            }
            // The turns of a loop over masks, say, are no columns.
            let values = facts.loop_values(last);
            (facts.attempts[turns[0]].events.start, timeline.start_of(last.holder), *square, values)
        }
        Fault::NoTurn { events, square, .. } => {
            let Some(head) = timeline.first(events.clone(), |point| facts.is_choosing(point))
            else {
                return Vec::new();
            };
            (head, events.start, *square, None)
        }
        Fault::Stray(wrong) if facts.is_by_rows() => return Vec::from_iter(stray(facts, wrong)),
        _ => return Vec::new(),
    };
    // Where the loop's values were worked out beforehand, that is the likelier place.
    let (of_source, of_loop) = match values {
        Some(_) => (Bearing::Background, Bearing::Fault),
        None => (Bearing::Decision, Bearing::Decision),
    };
    let finding = Finding::LoopSkips { square, values: values.unwrap_or_default() };
    facts
        .fed(turn, since, square, of_source)
        .into_iter()
        .chain([facts.cause(turn, of_loop, finding)])
        .collect()
}

fn stray(facts: &Facts, wrong: &Deviation) -> Option<Cause> {
    let attempt = facts.owner(facts.now.checked_sub(1)?)?;
    match wrong.reason {
        Reason::OffBoard | Reason::Repeated | Reason::Unexpected | Reason::Missed => {
            out_of_turn(facts, attempt)
        }
        Reason::RowSkipped => skipped_row(facts, attempt, wrong.square.row),
        _ => None,
    }
}

/// The loop's values, where one of them is off the board or out of order.
fn out_of_turn(facts: &Facts, attempt: &Attempt) -> Option<Cause> {
    let values = facts.loop_values(attempt)?;
    let is_driver = facts.timeline.point(attempt.events.start).is_while() && !facts.recurses();
    let first = i32::from(facts.counts_from_one());
    let is_on_board = |value: &i32| (first..first + facts.size() as i32).contains(value);
    let is_usual = values.is_sorted_by(|one, next| one < next) && values.iter().all(is_on_board);
    let finding = Finding::LoopGives { values };
    (!is_driver && !is_usual).then(|| facts.cause(attempt.events.start, Bearing::Decision, finding))
}

/// The loop over the rows, where it has gone past one that is empty.
fn skipped_row(facts: &Facts, attempt: &Attempt, row: i32) -> Option<Cause> {
    let timeline = &facts.timeline;
    let turn = timeline.start_of(Some(attempt.holder?));
    let is_its_row = timeline.point(turn).is_turn() && timeline.value(turn) == row;
    is_its_row.then(|| facts.cause(turn, Bearing::Fault, Finding::LoopGives { values: vec![row] }))
}
