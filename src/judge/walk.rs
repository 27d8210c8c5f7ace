//! Follows a search placement by placement beside a guide, to the first place where they part.

use std::ops::ControlFlow::{self, Break, Continue};

use super::search::{Deviation, Placement, Reason, Search};
use super::style::Style;
use crate::model::trace::{Action, Square};
use crate::puzzle::Puzzle;

/// A search to compare with: the expected one, or a model of a bug.
pub trait Guide {
    /// The columns that may come under `board`, in the order in which they are taken.
    fn columns(&self, board: &[Square]) -> Vec<i32>;
    fn allows(&self, board: &[Square], square: Square) -> bool;
    /// Whether the search is over once `board` stands.
    fn stops_at(&self, board: &[Square]) -> bool;
    fn enter(&mut self, square: Square);
    fn leave(&mut self, square: Square);
    fn tried(&mut self, _square: Square) {}
}

#[derive(Clone, Debug, Default)]
pub struct Walk {
    pub deviation: Option<Deviation>,
    /// The indices of the steps that were only tries.
    pub tries: Vec<usize>,
}

pub fn walk(search: &Search, guide: impl Guide, style: Style, puzzle: &Puzzle) -> Walk {
    let sound = search.sound();
    let (board, tries) = (Vec::new(), Vec::new());
    let mut walker = Walker { search, sound, guide, style, puzzle, next: 0, board, tries };
    let deviation = walker.visit().break_value().flatten().or_else(|| search.fault.clone());
    Walk { deviation, tries: walker.tries }
}

struct Walker<'a, G> {
    search: &'a Search<'a>,
    sound: &'a [Placement],
    guide: G,
    style: Style,
    puzzle: &'a Puzzle,
    next: usize,
    board: Vec<Square>,
    tries: Vec<usize>,
}

/// `Break(None)` ends the walk with nothing wrong.
type Flow = ControlFlow<Option<Deviation>>;

impl<G: Guide> Walker<'_, G> {
    /// Consumes the placements that come under the current board.
    fn visit(&mut self) -> Flow {
        let row = self.board.len() as i32;
        let mut pending = self.guide.columns(&self.board);
        if self.is_solved_unplaced(&pending) {
            return self.finish();
        }
        self.excuse(&mut pending);
        let mut taken = Vec::new();

        while let Some(&Placement { square, step }) = self.upcoming(row) {
            let index = self.next;
            self.next += 1;
            if taken.contains(&square.col) {
                return self.wrong(step, square, Reason::Repeated);
            }
            if !self.guide.allows(&self.board, square) {
                // A free square that lies beyond the expected search is not what went wrong first.
                if !self.style.any_order
                    && self.puzzle.conflict(&self.board, square).is_none()
                    && self.puzzle.has_conflicts()
                {
                    self.require(pending.iter().copied().filter(|col| *col < square.col), step)?;
                }
                self.refuse(index)?;
                continue;
            }
            if let Some(at) = pending.iter().position(|col| *col == square.col) {
                pending.remove(at);
                if !self.style.any_order {
                    self.require(pending.drain(..at), step)?;
                }
            }
            taken.push(square.col);
            self.board.push(square);
            self.guide.enter(square);
            if self.guide.stops_at(&self.board) {
                return self.finish();
            }
            self.visit()?;
            self.guide.leave(square);
            self.board.pop();
        }

        match self.step_that_leaves(row) {
            Some(step) => self.require(pending.into_iter(), step),
            None => Break(None),
        }
    }

    /// Whether the search is over by a square of the last row that this style does not place on.
    fn is_solved_unplaced(&self, columns: &[i32]) -> bool {
        let solves = |col: &i32| {
            let square = Square::after(&self.board, *col);
            self.guide.allows(&self.board, square)
                && self.guide.stops_at(&[&self.board, &[square][..]].concat())
        };
        let row = self.board.len() as i32;
        self.style.last_row_unplaced
            && row == self.search.size - 1
            && self.upcoming(row).is_none()
            && columns.iter().any(solves)
    }

    /// Ends the walk where the guide's search is over.
    fn finish(&mut self) -> Flow {
        match self.search.placements.get(self.next) {
            // Starting over is not the same fault as searching on.
            Some(more) if more.square == self.search.placements[0].square => {
                self.board.clear();
                self.wrong(more.step, more.square, Reason::Repeated)
            }
            Some(more) => self.wrong(more.step, more.square, Reason::PastSolution),
            None => Break(None),
        }
    }

    fn upcoming(&self, row: i32) -> Option<&Placement> {
        self.sound.get(self.next).filter(|placement| placement.square.row == row)
    }

    /// Deals with a placement that the guide does not allow: a try, or a wrong step.
    fn refuse(&mut self, index: usize) -> Flow {
        let Placement { square, step } = self.sound[index];
        if self.style.tries && self.search.is_leaf(index) != Some(false) {
            self.tries.push(step);
            self.guide.tried(square);
            return Continue(());
        }
        let conflict = self.puzzle.conflict(&self.board, square);
        self.wrong(step, square, conflict.map_or(Reason::Unexpected, Reason::Attacked))
    }

    /// Drops the columns that this style need not visit under the current board.
    fn excuse(&self, pending: &mut Vec<i32>) {
        let (row, last) = (self.board.len() as i32, self.search.size - 1);
        let sole_square = last == 0 && self.style.mirror && self.sound.is_empty();
        if sole_square || (self.style.last_row_unplaced && row == last) {
            pending.clear();
        } else if self.style.mirror && self.board.iter().all(|piece| piece.col * 2 == last) {
            let ahead = self.sound[self.next..].iter().map(|placement| placement.square);
            let ahead = ahead.take_while(|square| square.row >= row).filter(|s| s.row == row);
            let mut columns: Vec<i32> = ahead.map(|square| square.col).collect();
            columns.sort_unstable();
            columns.dedup();
            let mirrored = |col: &i32| col * 2 != last && columns.contains(&(last - col));
            if !columns.iter().any(mirrored) {
                pending.retain(|col| !mirrored(col));
            }
        }
    }

    /// The step that shows that `row` has been given up. `None` if the steps break off first.
    fn step_that_leaves(&self, row: i32) -> Option<usize> {
        let steps = self.search.steps;
        let from = self.next.checked_sub(1).map_or(0, |last| self.sound[last].step + 1);
        let end = self.search.fault.as_ref().map_or(steps.len(), |fault| fault.step);
        let leaves = |at: &usize| {
            steps[*at].what.action == Action::Place || steps[*at].what.square.row < row
        };
        let complete = self.search.finished && self.search.fault.is_none();
        (from..end).find(leaves).or(complete.then_some(end))
    }

    /// Fails at `step` if the guide would take one of these columns, which were passed over.
    fn require(&self, columns: impl Iterator<Item = i32>, step: usize) -> Flow {
        let mut squares = columns.map(|col| Square::after(&self.board, col));
        match squares.find(|square| self.guide.allows(&self.board, *square)) {
            Some(square) if self.style.breadth_first => {
                self.wrong(step, square, Reason::BreadthFirst)
            }
            Some(square) => self.wrong(step, square, Reason::Missed),
            None => Continue(()),
        }
    }

    fn wrong(&self, step: usize, square: Square, reason: Reason) -> Flow {
        Break(Some(Deviation { step, board: self.board.clone(), square, reason }))
    }
}
