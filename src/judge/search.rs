//! A run's steps with style set aside: which placements it made, and what is wrong with a step.

use crate::course::{Case, StepMode};
use crate::model::observation::Observation;
use crate::model::steps::{self, Action, Move, Square, Step};
use crate::puzzle::Rules;

/// No more pieces than this may stand at once. Asking the rules takes longer with each.
pub const MOST_STANDING: usize = 20_000;

/// The first step at which a search is not the one that it is compared with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deviation {
    /// An index into the steps. It equals their number when the search ended too soon.
    pub step: usize,
    /// The pieces that stand when the wrong thing happens.
    pub board: Vec<Square>,
    pub square: Square,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The rules do not allow the piece.
    Attacked,
    /// A free square was passed over.
    Missed,
    /// A free square was put off, by a search that fills a whole row at a time.
    BreadthFirst,
    /// A square was taken again under the same pieces.
    Repeated,
    /// A square that the expected search does not take here, though nothing attacks it.
    Unexpected,
    PastSolution,
    OffBoard,
    /// A removal named this square while another piece, or none, was the newest.
    NotNewest(Option<Square>),
    /// A placement left a row above it empty.
    RowSkipped,
    UnreportedRemove,
    /// A piece was taken back where the expected search is over.
    SolutionRemoved,
    /// It is one piece more than [`MOST_STANDING`].
    TooDeep,
    /// It is one placement more than the case allows.
    TooMany,
}

impl Reason {
    /// Whether the square is one that the search should have taken, and not one that it took.
    pub fn passes_over(self) -> bool {
        matches!(self, Self::Missed | Self::BreadthFirst)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub square: Square,
    /// How many pieces stand under it.
    pub depth: i32,
    pub step: usize,
}

/// A depth-first search is fixed by its placements alone: each says which pieces left before it.
#[derive(Debug)]
pub struct Search<'a> {
    pub steps: &'a [Step],
    pub size: i32,
    /// Under `legal` the pieces are a stack. Otherwise a piece's first number is its depth.
    mode: StepMode,
    /// Every placement, even those after the fault.
    pub placements: Vec<Placement>,
    /// The first step that no style allows.
    pub fault: Option<Deviation>,
    /// The run came to an answer, so that the steps end where the search did.
    pub finished: bool,
}

impl<'a> Search<'a> {
    pub fn of(mode: StepMode, case: &Case, seen: &'a Observation) -> Self {
        Self::new(mode, case, &seen.steps, seen.is_whole())
    }

    pub fn new(mode: StepMode, case: &Case, steps: &'a [Step], finished: bool) -> Self {
        let is_stack = mode == StepMode::Legal;
        let misstep = if is_stack { misstep_on_stack } else { misstep_in_rows };
        let (mut board, mut placements, mut fault) = (Vec::new(), Vec::new(), None);
        for (step, &Step { what, .. }) in steps.iter().enumerate() {
            let square = what.square;
            if fault.is_none()
                && let Some(reason) = misstep(case, &steps[..step], what, &board)
            {
                fault = Some(Deviation { step, board: board.clone(), square, reason });
            }
            if what.is_placement() {
                let depth = if is_stack { board.len() as i32 } else { square.row };
                placements.push(Placement { square, depth, step });
            }
            // After the fault, only a stack's depths still need the board.
            if is_stack || fault.is_none() {
                mode.play(what, &mut board);
            }
        }
        Self { steps, size: case.size, mode, placements, fault, finished }
    }

    /// The placements before the fault.
    pub fn sound(&self) -> &[Placement] {
        let end = self.fault.as_ref().map_or(usize::MAX, |fault| fault.step);
        &self.placements[..self.placements_before(end)]
    }

    pub fn placements_before(&self, step: usize) -> usize {
        self.placements.partition_point(|placement| placement.step < step)
    }

    /// Whether a piece is placed at `step` or later.
    pub fn goes_on_from(&self, step: usize) -> bool {
        self.placements_before(step) < self.placements.len()
    }

    /// The pieces that were placed before a wrong step and no longer stand, the oldest first.
    pub fn departed(&self, wrong: &Deviation) -> impl Iterator<Item = &Placement> {
        let earlier = self.placements[..self.placements_before(wrong.step)].iter();
        earlier.filter(|placed| !wrong.board.contains(&placed.square))
    }

    /// Whether the search left placement `index` without going deeper. `None` if the steps
    /// break off there.
    pub fn is_leaf(&self, index: usize) -> Option<bool> {
        let Placement { square, depth, step } = self.placements[index];
        let taken_back = self.steps.get(step + 1).is_some_and(|s| s.what == Move::remove(square));
        match self.placements.get(index + 1) {
            Some(next) => Some(taken_back || next.depth <= depth),
            // A stack has a removal for every piece that leaves.
            None if self.finished && self.mode == StepMode::Legal => Some(taken_back),
            None => (self.finished || taken_back).then_some(true),
        }
    }

    /// Calls `see` for each attacked placement, with its index and the pieces, itself included.
    pub fn each_attacked(&self, rules: &dyn Rules, mut see: impl FnMut(usize, &[Square])) {
        let mut board = Vec::new();
        for (index, &Placement { square, depth, .. }) in self.sound().iter().enumerate() {
            board.truncate(depth as usize);
            let is_allowed = rules.allows(&board, square);
            board.push(square);
            if !is_allowed {
                see(index, &board);
            }
        }
    }

    /// The pieces that stand after the first `count` steps.
    pub fn board_after(&self, count: usize) -> Vec<Square> {
        let moves = self.steps.iter().take(count).map(|step| step.what);
        steps::played(moves, |what, board| self.mode.play(what, board))
    }

    /// The step that shows `depth` to have been given up, where `last` is the last placement there
    /// or deeper. `None` if the steps break off first.
    pub fn step_that_leaves(&self, depth: i32, last: Option<&Placement>) -> Option<usize> {
        let from = last.map_or(0, |last| last.step + 1);
        let end = self.fault.as_ref().map_or(self.steps.len(), |fault| fault.step);
        let leaves = |at: &usize| {
            let Move { action, square } = self.steps[*at].what;
            let removed_depth = match self.mode {
                StepMode::Legal => last.map_or(0, |last| last.depth) - (at - from) as i32,
                _ => square.row,
            };
            action == Action::Place || removed_depth < depth
        };
        let complete = self.finished && self.fault.is_none();
        (from..end).find(leaves).or(complete.then_some(end))
    }

    /// The steps as moves, each with its step's index: without the placements in `tries`
    /// (sorted step indices), and with the removals that placements imply. From the fault on,
    /// they are as they were reported.
    pub fn moves(&self, tries: &[usize]) -> Vec<(usize, Move)> {
        let fault = self.fault.as_ref().map_or(usize::MAX, |fault| fault.step);
        let (mut moves, mut board) = (Vec::new(), Vec::<Square>::new());
        for (index, &Step { what, .. }) in self.steps.iter().enumerate() {
            if index >= fault {
                moves.push((index, what));
                continue;
            }
            while let Some(piece) = board.pop_if(|piece| piece.row >= what.square.row) {
                moves.push((index, Move::remove(piece)));
            }
            if what.action == Action::Place && tries.binary_search(&index).is_err() {
                board.push(what.square);
                moves.push((index, what));
            }
        }
        moves
    }
}

fn misstep_on_stack(case: &Case, _: &[Step], what: Move, pieces: &[Square]) -> Option<Reason> {
    let newest = pieces.last().copied();
    match what.action {
        Action::Place if pieces.len() == MOST_STANDING => Some(Reason::TooDeep),
        Action::Place => (!case.has_room_for(what.square)).then_some(Reason::OffBoard),
        Action::Remove => (newest != Some(what.square)).then_some(Reason::NotNewest(newest)),
    }
}

fn misstep_in_rows(case: &Case, before: &[Step], what: Move, board: &[Square]) -> Option<Reason> {
    let (square, newest) = (what.square, board.last().copied());
    // A square that is refused, or one in the last row, is often left with no removal of its own.
    // The removal then names the piece above one that has only just gone down.
    let leaves_a_leaf = match (board, before.last()) {
        ([.., above, leaf], Some(last)) => *above == square && last.what == Move::place(*leaf),
        _ => false,
    };
    match what.action {
        _ if !square.is_within(case.size) => Some(Reason::OffBoard),
        Action::Place => (square.row > board.len() as i32).then_some(Reason::RowSkipped),
        Action::Remove if newest == Some(square) || leaves_a_leaf => None,
        Action::Remove => Some(Reason::NotNewest(newest)),
    }
}
