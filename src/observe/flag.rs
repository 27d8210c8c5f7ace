//! A `found` flag that is tested at the top of each call is a way of stopping.
//!
//! After the solution, the loops that are under way run on, and each of their calls returns at
//! once. What they place then is no part of the search.

use crate::course::{Case, Exercise, Finds, StepMode};
use crate::model::observation::Observation;
use crate::model::steps::{self, Counts, Step};

/// Does nothing unless every case is right, and stops in that way.
pub fn trim(exercise: &Exercise, cases: &mut [Observation]) {
    let stops = exercise.finds == Finds::First && exercise.mode != StepMode::Legal;
    if !stops || exercise.right_answers(&*cases) < cases.len() {
        return;
    }
    let ends = exercise.cases.iter().zip(&*cases).map(|(case, seen)| end_of_search(case, seen));
    let ends: Vec<usize> = ends.collect();
    let tails: Vec<Vec<i32>> =
        cases.iter().zip(&ends).map(|(seen, end)| rows_placed(&seen.steps[*end..])).collect();
    let never_goes_deeper = tails.iter().all(|rows| rows.is_sorted_by(|a, b| a >= b));
    if !never_goes_deeper || tails.iter().all(Vec::is_empty) {
        return;
    }
    for (seen, end) in cases.iter_mut().zip(ends) {
        seen.reported.get_or_insert(Counts::of(seen.moves()));
        seen.steps.truncate(end);
    }
}

/// How many steps are made until the expected solution stands, or else in all.
fn end_of_search(case: &Case, seen: &Observation) -> usize {
    let (solution, mut board) = (steps::board_after(case.moves.iter().copied()), Vec::new());
    let solved = seen.moves().position(|what| {
        what.apply(&mut board);
        !solution.is_empty() && board == solution
    });
    solved.map_or(seen.steps.len(), |last| last + 1)
}

fn rows_placed(steps: &[Step]) -> Vec<i32> {
    steps.iter().filter(|step| step.what.is_placement()).map(|step| step.what.square.row).collect()
}
