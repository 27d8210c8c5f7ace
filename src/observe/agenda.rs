//! Puts the calls of a search with a stack of copies into the order in which it goes on from them.
//!
//! Such a search makes all of a board's children, and reports each, before it takes one up. It is
//! depth-first all the same.

use crate::course::{Exercise, Finds};
use crate::model::observation::Observation;
use crate::model::steps::{Counts, Square, Step};
use crate::puzzle::queens::{self, Line};

/// Does nothing unless every case is such a search, with all or some of the puzzle's checks.
pub fn put_in_order(exercise: &Exercise, cases: &mut [Observation]) {
    let placements = |seen: &Observation| {
        Vec::from_iter(seen.steps.iter().copied().filter(|step| step.what.is_placement()))
    };
    let made = Vec::from_iter(cases.iter().map(placements));
    let spreads_first = |steps: &Vec<Step>| {
        let first_row = steps.iter().take_while(|step| step.what.square.row == 0).count();
        first_row > 1 && first_row < steps.len()
    };
    if !made.iter().any(spreads_first) {
        return;
    }

    let in_order = |checks: Vec<Line>| -> Option<Vec<Vec<Step>>> {
        let cases = exercise.cases.iter().zip(&made);
        cases.map(|(case, steps)| replay(steps, case.size, &checks, exercise.finds)).collect()
    };
    let Some(ordered) = queens::subsets(&exercise.puzzle.lines).into_iter().find_map(in_order)
    else {
        return;
    };
    for (seen, steps) in cases.iter_mut().zip(ordered) {
        seen.reported = Some(Counts::of(seen.moves()));
        seen.steps = steps;
    }
}

/// The placements in the order in which a stack gives them back, if they are that stack's pushes.
fn replay(pushes: &[Step], size: i32, checks: &[Line], finds: Finds) -> Option<Vec<Step>> {
    let fills_last_row = pushes.iter().any(|step| step.what.square.row == size - 1);
    // The first row may be cut in half by symmetry, so it is taken as it comes.
    let first_row = pushes.iter().take_while(|step| step.what.square.row == 0).count();
    let (first_row, mut rest) = pushes.split_at(first_row);
    let (mut stack, mut board, mut ordered) = (first_row.to_vec(), Vec::new(), Vec::new());
    while let Some(step) = stack.pop() {
        step.what.apply(&mut board);
        ordered.push(step);
        let rows_left = size - board.len() as i32;
        if rows_left == 0 && finds == Finds::First {
            break;
        }
        if rows_left <= i32::from(!fills_last_row) {
            continue;
        }
        let squares = (0..size).map(|col| Square::after(&board, col));
        let free: Vec<Square> =
            squares.filter(|square| queens::attack(&board, *square, checks).is_none()).collect();
        let (children, later) = rest.split_at_checked(free.len())?;
        if !free.iter().all(|square| children.iter().any(|child| child.what.square == *square)) {
            return None;
        }
        stack.extend(children);
        rest = later;
    }
    rest.is_empty().then_some(ordered)
}
