//! `steps = "legal"`: any search will do that breaks no rule. Its pieces are a stack, and their
//! numbers mean nothing here.

use super::search::{Deviation, Reason};
use super::walk::Walk;
use crate::course::{Case, Exercise, StepMode};
use crate::model::observation::Observation;
use crate::model::ruling::Turn;
use crate::model::trace::{Action, Counts, Move, Square, Step};

/// The placements that the rules have to look at, each with its step. They end where the search
/// is wrong whatever the rules say.
pub fn turns(case: &Case, steps: &[Step], is_whole: bool) -> Vec<(usize, Turn)> {
    let (mut turns, mut pieces, mut certain) = (Vec::new(), Vec::new(), 0);
    for (at, &Step { what, .. }) in steps.iter().enumerate() {
        let kept = pieces.len();
        if misstep(case, what, &pieces).is_some() {
            turns.push((at, Turn { kept, piece: None, may_be_try: false }));
            break;
        }
        if what.action == Action::Place {
            let next = steps.get(at + 1);
            let may_be_try = next.map_or(!is_whole, |next| next.what == Move::remove(what.square));
            turns.push((at, Turn { kept, piece: Some(what.square), may_be_try }));
            certain += u64::from(!may_be_try);
        }
        if certain > case.most_placements {
            break;
        }
        StepMode::Legal.play(what, &mut pieces);
    }
    turns
}

fn misstep(case: &Case, what: Move, pieces: &[Square]) -> Option<Reason> {
    match what.action {
        Action::Place => (!case.has_room_for(what.square)).then_some(Reason::OffBoard),
        Action::Remove => (pieces.last() != Some(&what.square))
            .then_some(Reason::NotNewest(pieces.last().copied())),
    }
}

/// The tries, and the first step that is not allowed.
pub fn walk(exercise: &Exercise, case: &Case, seen: &Observation) -> Walk {
    let turns = turns(case, &seen.steps, seen.is_whole());
    let (mut walk, mut board, mut placements) = (Walk::default(), Vec::new(), 0);
    let mut turns = turns.iter().enumerate().peekable();
    for (step, &Step { what, .. }) in seen.steps.iter().enumerate() {
        let mut reason = misstep(case, what, &board);
        let turn = turns.next_if(|(_, (own, turn))| *own == step && turn.piece.is_some());
        if let Some((index, (_, turn))) = turn {
            let conflict = exercise.puzzle.conflict(&board, what.square);
            if seen.ruling.illegal.as_ref().is_some_and(|(at, _)| *at == index) {
                reason = Some(Reason::Illegal);
            } else if turn.may_be_try
                && (conflict.is_some() || seen.ruling.tries.binary_search(&index).is_ok())
            {
                walk.tries.push(step);
            } else {
                placements += 1;
                reason = conflict
                    .map(Reason::Attacked)
                    .or((placements > case.most_placements).then_some(Reason::TooMany));
            }
        }
        if let Some(reason) = reason {
            walk.deviation = Some(Deviation { step, board, square: what.square, reason });
            break;
        }
        StepMode::Legal.play(what, &mut board);
    }
    walk
}

/// The steps, less the tries.
pub fn counts(seen: &Observation, walk: &Walk) -> Counts {
    let (all, tries) = (Counts::of(seen.moves()), walk.tries.len() as u64);
    Counts { placements: all.placements - tries, removals: all.removals.saturating_sub(tries) }
}

/// Whether the runs show a search at all. Pruning may leave nothing of it on one case, but on some
/// case a piece has to go down on top of another, as it does in the solution.
pub fn is_search(exercise: &Exercise, runs: &[Observation]) -> bool {
    let height = |moves: &mut dyn Iterator<Item = Move>| {
        let mut pieces = Vec::new();
        moves.fold(0, |most, what| {
            StepMode::Legal.play(what, &mut pieces);
            most.max(pieces.len())
        })
    };
    let expected = exercise.cases.iter().map(|case| height(&mut case.moves.iter().copied())).max();
    runs.iter().map(|seen| height(&mut seen.moves())).max() >= expected.min(Some(2))
}
