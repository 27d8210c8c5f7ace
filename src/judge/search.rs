//! A run's steps with style set aside: which placements it made, and what is wrong with a step.

use crate::model::trace::{self, Action, Move, Square, Step};
use crate::puzzle::queens::{self, Attack, Line};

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
    Attacked(Attack),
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
    /// The author's rules refuse the piece. The run's ruling says why.
    Illegal,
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
    pub step: usize,
}

/// A depth-first search is fixed by its placements alone: each says which pieces left before it.
#[derive(Debug)]
pub struct Search<'a> {
    pub steps: &'a [Step],
    pub size: i32,
    /// Every placement, even those after the fault.
    pub placements: Vec<Placement>,
    /// The first step that no style allows.
    pub fault: Option<Deviation>,
    /// The run came to an answer, so that the steps end where the search did.
    pub finished: bool,
}

impl<'a> Search<'a> {
    pub fn new(steps: &'a [Step], size: i32, finished: bool) -> Self {
        let placed = steps.iter().enumerate().filter(|(_, step)| step.what.action == Action::Place);
        let placements =
            placed.map(|(step, s)| Placement { square: s.what.square, step }).collect();
        Self { steps, size, placements, fault: first_fault(steps, size), finished }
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
        let Placement { square, step } = self.placements[index];
        let taken_back = self.steps.get(step + 1).is_some_and(|s| s.what == Move::remove(square));
        match self.placements.get(index + 1) {
            Some(next) => Some(taken_back || next.square.row <= square.row),
            None => (self.finished || taken_back).then_some(true),
        }
    }

    /// Calls `see` for each attacked placement, with its index and the pieces, itself included.
    pub fn each_attacked(&self, lines: &[Line], mut see: impl FnMut(usize, &[Square])) {
        let mut board = Vec::new();
        for (index, &Placement { square, .. }) in self.sound().iter().enumerate() {
            Move::place(square).apply(&mut board);
            if queens::attack(&board[..board.len() - 1], square, lines).is_some() {
                see(index, &board);
            }
        }
    }

    /// The pieces that stand after the first `count` steps.
    pub fn board_after(&self, count: usize) -> Vec<Square> {
        trace::board_after(self.steps.iter().take(count).map(|step| step.what))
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

fn first_fault(steps: &[Step], size: i32) -> Option<Deviation> {
    let mut board: Vec<Square> = Vec::new();
    for (step, &Step { what, .. }) in steps.iter().enumerate() {
        let square = what.square;
        let reason = match what.action {
            _ if !square.is_within(size) => Reason::OffBoard,
            Action::Place if square.row > board.len() as i32 => Reason::RowSkipped,
            Action::Remove
                if board.last() != Some(&square) && !leaves_a_leaf(steps, step, &board) =>
            {
                Reason::NotNewest(board.last().copied())
            }
            _ => {
                what.apply(&mut board);
                continue;
            }
        };
        return Some(Deviation { step, board, square, reason });
    }
    None
}

/// Whether the removal at `at` names the piece above one that has only just gone down. A square
/// that is refused, or one in the last row, is often left with no removal of its own.
fn leaves_a_leaf(steps: &[Step], at: usize, board: &[Square]) -> bool {
    let [.., above, newest] = board else { return false };
    steps[at].what.square == *above && steps[at - 1].what == Move::place(*newest)
}
