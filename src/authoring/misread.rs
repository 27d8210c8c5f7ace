//! Notices a solution whose calls do not mean what its step mode takes them to mean.

use crate::course::{Case, Exercise, StepMode};
use crate::grading::Observed;
use crate::model::observation::Observation;
use crate::model::steps::{Action, Move, Square};
use crate::support::catalogue::{Msg, msg};

/// Under `exact` and `equivalent`, a piece replaces those at its depth and below. A solution that
/// takes its pieces back by itself does not mean that.
pub fn misread(exercise: &Exercise, Observed { seen, outline, .. }: &Observed) -> Option<Msg> {
    if !matches!(exercise.mode, StepMode::Exact | StepMode::Equivalent) || !outline.calls_remove {
        return None;
    }
    exercise.cases.iter().zip(&seen.cases).find_map(|(case, seen)| {
        let (step, piece, replaced) = replacement(exercise, case, seen)?;
        let [piece, other] = [piece, replaced].map(|Square { row, col }| format!("({row}, {col})"));
        let (input, step) = (exercise.label(case), step + 1);
        Some(msg!("verify.misread", input = input, step = step, piece = piece, other = other))
    })
}

/// The first placement that replaces a piece: its step, its own piece, and that one.
fn replacement(
    exercise: &Exercise,
    case: &Case,
    seen: &Observation,
) -> Option<(usize, Square, Square)> {
    let (mut board, mut previous) = (Vec::<Square>::new(), None);
    for (step, what) in seen.moves().enumerate() {
        if what.action == Action::Place
            && let Some((newest, under)) = board.split_last()
        {
            // A refused piece, or one at the last depth, is often left with no removal of its own.
            let is_end =
                newest.row == case.size - 1 || exercise.puzzle.conflict(under, *newest).is_some();
            let is_leaf = is_end && previous == Some(Move::place(*newest));
            if newest.row >= what.square.row && !is_leaf {
                return Some((step, what.square, *newest));
            }
        }
        what.apply(&mut board);
        previous = Some(what);
    }
    None
}
