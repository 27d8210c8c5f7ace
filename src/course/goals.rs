//! Where a legal search has to get to: the solutions among a case's recorded steps.

use std::collections::HashSet;

use super::case::Case;
use super::mode::{Finds, StepMode};
use super::spelling::{Given, Spelling};
use crate::model::answer::Answer;
use crate::model::steps::{self, Action, Square};

/// Gives each case the solutions that its recorded steps come to, and returns how answers name them.
/// The visible cases decide that, as they do in a learner's copy.
pub(super) fn find(cases: &mut [Case], finds: Finds) -> Option<Spelling> {
    let spelling = Spelling::infer(cases, finds);
    let counts_full_boards = spelling.is_none()
        && finds == Finds::All
        && cases.iter().all(|case| case.hidden || counts_full_boards(case));
    for case in cases.iter_mut() {
        case.solutions = match spelling {
            Some(spelling) => spelled(case, spelling),
            None if counts_full_boards && case.answer.to_string() != "0" => fullest(case),
            None if finds == Finds::First => kept(case),
            None => Vec::new(),
        };
    }
    if cases.iter().all(|case| case.hidden || ends_at_one_depth(case)) {
        for case in cases {
            case.solution_length = case.solutions.first().map(Vec::len);
        }
    }
    spelling
}

/// Whether the solutions, if there are any, are just the fullest boards of the search.
fn ends_at_one_depth(case: &Case) -> bool {
    case.solutions.is_empty() || case.solutions == fullest(case)
}

/// The boards of the recorded search that are `wanted`, as each piece goes down.
fn boards(case: &Case, mut wanted: impl FnMut(&[Square]) -> bool) -> Vec<Vec<Square>> {
    let (mut board, mut found) = (Vec::new(), Vec::new());
    for &what in &case.moves {
        StepMode::Legal.play(what, &mut board);
        if what.action == Action::Place && wanted(&board) {
            found.push(board.clone());
        }
    }
    found
}

fn spelled(case: &Case, spelling: Spelling) -> Vec<Vec<Square>> {
    let given = spelling.solutions(case, &case.answer);
    let lengths: HashSet<usize> = given.iter().map(Given::pieces).collect();
    let mut digests: HashSet<_> = given.iter().map(Given::digest).collect();
    boards(case, |board| {
        lengths.contains(&board.len()) && digests.remove(&spelling.digest(board.iter().copied()))
    })
}

fn fullest(case: &Case) -> Vec<Vec<Square>> {
    let height = case.height();
    boards(case, |board| board.len() == height)
}

fn counts_full_boards(case: &Case) -> bool {
    let count = match &case.answer {
        Answer::Number(count) => usize::try_from(*count).ok(),
        Answer::Text(printed) => printed.parse().ok(),
        _ => None,
    };
    count.is_some_and(|count| count == 0 || count == fullest(case).len())
}

fn kept(case: &Case) -> Vec<Vec<Square>> {
    let board =
        steps::played(case.moves.iter().copied(), |what, board| StepMode::Legal.play(what, board));
    Vec::from_iter((!board.is_empty()).then_some(board))
}
