//! The lesson's function says only whether it found a solution. Its steps say the rest.

use super::rulings;
use crate::course::Exercise;
use crate::model::answer::{Answer, Returns};
use crate::model::observation::{Ending, Observation, Recording};
use crate::model::steps::{Counts, board_after};

pub fn give_answers(exercise: &Exercise, recordings: &[Recording], cases: &mut [Observation]) {
    for ((case, run), seen) in exercise.cases.iter().zip(recordings).zip(cases) {
        if let Some(answer) = answer(exercise, run, seen) {
            seen.ending = Ending::Answered(answer);
            rulings::check(exercise, case, seen);
        }
    }
}

/// `None` for a run of any other function, or one that did not return.
pub fn answer(exercise: &Exercise, run: &Recording, seen: &Observation) -> Option<Answer> {
    let found = seen.answer().and(run.found)?;
    let standing = board_after(seen.moves());
    Some(match exercise.returns {
        Returns::Number => Answer::Number(Counts::of(seen.moves()).placements as i64),
        _ if found => Answer::list(standing.iter().map(|piece| piece.col.into()).collect()),
        _ => Answer::None,
    })
}
