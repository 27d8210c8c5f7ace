//! Turns the placements of a reading into steps, with the removals that they imply.

use super::reading::{self, Placed};
use crate::course::{Case, Exercise, Finds, StepMode};
use crate::judge::Tree;
use crate::model::answer::Answer;
use crate::model::observation::Recording;
use crate::model::steps::{Move, Square, Step};

/// Each case's steps, with nothing added.
pub fn as_seen(
    exercise: &Exercise,
    recordings: &[Recording],
    placed: &[Vec<Placed>],
) -> Vec<Vec<Step>> {
    let checks_in_callee = checks_in_callee(exercise, recordings, placed);
    let steps = |((case, run), placed): ((&Case, &Recording), &Vec<Placed>)| {
        let (children, rules) = (reading::children(placed), exercise.rules(&run.seen));
        let was_refused = |index: usize| {
            let Placed { square, depth, .. } = placed[index];
            let is_over = run.seen.answer().is_some() || index + 1 < placed.len();
            let is_attacked = || reading::is_attacked(placed, index, &*rules);
            // A try on an attacked square stays, for the judge to tell from a missing check. Out
            // of its row it would be taken for a fault.
            let is_refusal = if square.row == depth {
                checks_in_callee && depth < case.size - 1 && !is_attacked()
            } else {
                is_attacked()
            };
            children[index] == 0 && is_over && is_refusal
        };
        let taken = (0..placed.len()).filter(|index| !was_refused(*index));
        with_removals(exercise.finds, case, run, taken.map(|index| placed[index]).collect())
    };
    exercise.cases.iter().zip(recordings).zip(placed).map(steps).collect()
}

/// For a search that never goes on from the last row, because it is done once it has a safe square
/// there: the steps with those squares put in. `None` for any other search.
pub fn with_last_row(
    exercise: &Exercise,
    recordings: &[Recording],
    placed: &[Vec<Placed>],
) -> Option<Vec<Vec<Step>>> {
    if reaches_last_row(exercise, placed) {
        return None;
    }
    let any_line = placed.iter().flatten().next()?.line;
    let steps = |((case, run), placed): ((&Case, &Recording), &Vec<Placed>)| {
        let (tree, last) = (Tree::new(case, exercise.finds), case.size - 1);
        let under = |node: usize, line: u32| {
            let piece = move |col| {
                let square = Square { row: last, col };
                Placed { parent: None, depth: last, square, line, moment: None }
            };
            tree.columns(node).into_iter().map(piece)
        };
        let mut all = Vec::new();
        if last == 0 && placed.is_empty() {
            all.extend(under(Tree::ROOT, any_line));
        }
        for (piece, node) in placed.iter().zip(reading::expected_nodes(placed, &tree)) {
            all.push(*piece);
            if let Some(node) = node
                && piece.depth == last - 1
            {
                all.extend(under(node, piece.line));
            }
        }
        with_removals(exercise.finds, case, run, all)
    };
    Some(exercise.cases.iter().zip(recordings).zip(placed).map(steps).collect())
}

/// A legal search that stops at its solution makes no call from the last piece, so a probe may not
/// see that one. This is the piece with which the answer ends, if it may go on the last board.
pub fn last_piece(
    exercise: &Exercise,
    case: &Case,
    run: &Recording,
    placed: &[Placed],
) -> Option<Placed> {
    let stops_at_solution = exercise.mode == StepMode::Legal && exercise.finds == Finds::First;
    // A piece that is only inferred must not be the one too many.
    let has_room = (placed.len() as u64) < case.most_placements;
    if !stops_at_solution || !has_room || run.probes_cut {
        return None;
    }
    let (newest, at) = (*placed.last()?, placed.len() - 1);
    let mut board = reading::board_of(placed, at);
    board.push(newest.square);
    let named = exercise.spelling?.pieces(case, run.seen.answer()?)?;
    let (&square, earlier) = named.split_last()?;
    // A wrong answer may end with a piece that the search has left behind.
    let is_left_over =
        earlier.len() > board.len() && placed.iter().any(|piece| piece.square == square);
    if is_left_over || board.contains(&square) || !board.iter().all(|piece| earlier.contains(piece))
    {
        return None;
    }
    let last = Placed { parent: Some(at), depth: newest.depth + 1, square, moment: None, ..newest };
    exercise.rules(&run.seen).allows(&board, square).then_some(last)
}

pub fn reaches_last_row(exercise: &Exercise, placed: &[Vec<Placed>]) -> bool {
    let mut cases = exercise.cases.iter().zip(placed).filter(|(case, _)| case.size > 1);
    cases.any(|(case, placed)| placed.iter().any(|piece| piece.depth >= case.size - 1))
}

/// Whether every column is called for in turn, and the callee turns some back. A call that leads
/// to no other is then a square that was refused, even if it is safe.
fn checks_in_callee(exercise: &Exercise, recordings: &[Recording], placed: &[Vec<Placed>]) -> bool {
    let mut turns_back = false;
    for ((case, run), placed) in exercise.cases.iter().zip(recordings).zip(placed) {
        let (below, rules) = (reading::children(placed), exercise.rules(&run.seen));
        // The root's count is the last.
        let mut children = vec![0; placed.len() + 1];
        for (index, piece) in placed.iter().enumerate() {
            let count = &mut children[piece.parent.unwrap_or(placed.len())];
            if piece.square.col != *count {
                return false;
            }
            *count += 1;
            let is_inner_leaf = below[index] == 0 && piece.depth < case.size - 1;
            turns_back =
                turns_back || (is_inner_leaf && reading::is_attacked(placed, index, &*rules));
        }
    }
    turns_back && reaches_last_row(exercise, placed)
}

fn with_removals(finds: Finds, case: &Case, run: &Recording, placed: Vec<Placed>) -> Vec<Step> {
    stacked(run, placed, |answer, standing| {
        let found = run.found.unwrap_or(*answer != Answer::None);
        let is_full = standing.len() as i32 >= case.size - 1 || *answer == case.answer;
        finds == Finds::First && found && is_full
    })
}

/// A piece is taken back when the search next places at its depth or above. Those that stand when
/// it answers are taken back too, unless it `keeps` them as its solution.
pub fn stacked(
    run: &Recording,
    placed: impl IntoIterator<Item = Placed>,
    keeps: impl Fn(&Answer, &[Square]) -> bool,
) -> Vec<Step> {
    let removal = |piece: Placed| Step::implied(Move::remove(piece.square), piece.line);
    let (mut steps, mut standing) = (Vec::new(), Vec::<Placed>::new());
    for piece in placed {
        let kept = standing.len().min(piece.depth as usize);
        steps.extend(standing.drain(kept..).rev().map(removal));
        let Placed { square, line, moment, .. } = piece;
        steps.push(Step { what: Move::place(square), line, moment });
        standing.push(piece);
    }
    let board = Vec::from_iter(standing.iter().map(|piece| piece.square));
    if !run.probes_cut && run.seen.answer().is_some_and(|answer| !keeps(answer, &board)) {
        steps.extend(standing.into_iter().rev().map(removal));
    }
    steps
}
