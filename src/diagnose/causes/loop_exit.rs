//! The `break` or the `return` that left the loop before it came to a safe square.

use crate::course::Finds;
use crate::diagnose::facts::{At, Attempt, Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let Fault::NotReached { turns, square } = &facts.fault else { return Vec::new() };
    let (last, square) = (&facts.attempts[turns[turns.len() - 1]], *square);
    let (Some(exit), Some(reached)) = (facts.exit_before(last, square), last.square) else {
        return Vec::new();
    };
    let is_attacked = last.board.as_ref().is_some_and(|board| !facts.rules.allows(board, reached));
    let finding = if is_attacked && facts.is_refused(last) {
        Finding::LeftOnRefusal { square, refused: reached }
    } else {
        Finding::LeftLoop { square, left_at: reached }
    };
    let left = facts.cause(exit, Bearing::Fault, finding);
    match false_success(facts, last, exit) {
        // A return that hands on a success is right, and whatever claimed the success is not.
        Some(claim) if facts.judgement.exercise.finds == Finds::First => {
            vec![claim, Cause { bearing: Bearing::Decision, ..left }]
        }
        claim => [left].into_iter().chain(claim).chain(test_before(facts, last, exit)).collect(),
    }
}

/// The constant with which the call that the last turn made said that it had succeeded.
fn false_success(facts: &Facts, last: &Attempt, exit: At) -> Option<Cause> {
    let timeline = &facts.timeline;
    let result = timeline.last(last.events.start..exit, TracePoint::comes_back)?;
    let is_claim = |at: &At| timeline.point(*at).in_search && timeline.point(*at).is_return();
    // Each call hands on what the one below it said, so the first of the last returns began it.
    let is_handing_on = |at: &At| {
        is_claim(at) || !timeline.point(*at).is_of_loop() && !timeline.point(*at).recurses()
    };
    let claim =
        (last.events.start..result).rev().take_while(is_handing_on).filter(is_claim).last()?;
    let constant = timeline.point(claim).constant()?.to_owned();
    let is_success = timeline.truth(result) && timeline.truth(claim);
    is_success.then(|| facts.cause(claim, Bearing::Fault, Finding::Returns { constant }))
}

fn test_before(facts: &Facts, last: &Attempt, exit: At) -> Option<Cause> {
    let timeline = &facts.timeline;
    let test = timeline.last(last.events.start..exit, TracePoint::is_test)?;
    let finding = Finding::Decides { square: last.square?, truth: timeline.truth(test) };
    (timeline.frame(test) == timeline.frame(exit))
        .then(|| facts.cause(test, Bearing::Decision, finding))
}
