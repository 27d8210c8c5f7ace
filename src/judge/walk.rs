//! Follows a search placement by placement beside a guide, to the first place where they part.

use std::ops::ControlFlow::{self, Break, Continue};

use super::search::{Deviation, Placement, Reason, Search};
use super::style::Style;
use crate::model::steps::Square;
use crate::puzzle::Rules;

/// A search to compare with: the expected one, a model of a bug, or any that the rules allow.
pub trait Guide {
    /// The pieces that have to come under `board` if they are allowed, in the order in which they
    /// are taken.
    fn due(&self, board: &[Square]) -> Vec<Square>;
    fn allows(&self, board: &[Square], square: Square) -> bool;
    /// Whether a piece that it does not allow, and that is left at once, may have been only a try.
    fn may_be_try(&self, _board: &[Square], _square: Square) -> bool {
        true
    }
    /// Whether the search is over once `board` stands.
    fn stops_at(&self, _board: &[Square]) -> bool {
        false
    }
    fn enter(&mut self, _square: Square) {}
    fn leave(&mut self, _square: Square) {}
    fn tried(&mut self, _square: Square) {}
}

#[derive(Clone, Debug, Default)]
pub struct Walk {
    pub deviation: Option<Deviation>,
    /// The indices of the steps that were only tries.
    pub tries: Vec<usize>,
}

impl Walk {
    pub fn is_try(&self, step: usize) -> bool {
        self.tries.binary_search(&step).is_ok()
    }
}

pub fn walk(search: &Search, guide: impl Guide, style: Style, rules: &dyn Rules) -> Walk {
    let sound = search.sound();
    let (board, tries) = (Vec::new(), Vec::new());
    let mut walker = Walker { search, sound, guide, style, rules, next: 0, board, tries };
    let deviation = walker.run().break_value().flatten().or_else(|| search.fault.clone());
    Walk { deviation, tries: walker.tries }
}

struct Walker<'a, G> {
    search: &'a Search<'a>,
    sound: &'a [Placement],
    guide: G,
    style: Style,
    rules: &'a dyn Rules,
    next: usize,
    board: Vec<Square>,
    tries: Vec<usize>,
}

/// The choices under one board.
struct Level {
    pending: Vec<Square>,
    taken: Vec<Square>,
}

/// `Break(None)` ends the walk with nothing wrong.
type Flow<T = ()> = ControlFlow<Option<Deviation>, T>;

impl<G: Guide> Walker<'_, G> {
    /// It does not recurse, since a learner's search may be thousands of pieces deep.
    fn run(&mut self) -> Flow {
        let mut levels = vec![self.open()?];
        while let Some(level) = levels.last_mut() {
            if self.upcoming().is_none() {
                self.close(level)?;
                levels.pop();
            } else if self.take_next(level)? {
                levels.push(self.open()?);
            }
        }
        Continue(())
    }

    fn depth(&self) -> i32 {
        self.board.len() as i32
    }

    /// The next placement, if it comes under the current board.
    fn upcoming(&self) -> Option<&Placement> {
        self.sound.get(self.next).filter(|placement| placement.depth == self.depth())
    }

    fn open(&mut self) -> Flow<Level> {
        let mut pending = self.guide.due(&self.board);
        if self.is_solved_unplaced(&pending) {
            self.finish()?;
        }
        self.excuse(&mut pending);
        Continue(Level { pending, taken: Vec::new() })
    }

    fn close(&mut self, level: &Level) -> Flow {
        let last = self.next.checked_sub(1).map(|last| &self.sound[last]);
        let Some(step) = self.search.step_that_leaves(self.depth(), last) else {
            return Break(None);
        };
        self.require(level.pending.iter().copied(), step)?;
        if let Some(square) = self.board.pop() {
            self.guide.leave(square);
        }
        Continue(())
    }

    /// Takes in the upcoming placement, and says whether its piece now stands.
    fn take_next(&mut self, Level { pending, taken }: &mut Level) -> Flow<bool> {
        let (index, Placement { square, step, .. }) = (self.next, self.sound[self.next]);
        self.next += 1;
        if taken.contains(&square) {
            self.wrong(step, square, Reason::Repeated)?;
        }
        if !self.guide.allows(&self.board, square) {
            // A free square that lies beyond the expected search is not what went wrong first.
            if !self.style.any_order
                && self.rules.can_refuse()
                && self.rules.allows(&self.board, square)
            {
                self.require(pending.iter().copied().filter(|due| due.col < square.col), step)?;
            }
            self.refuse(index)?;
            return Continue(false);
        }
        if let Some(at) = pending.iter().position(|due| *due == square) {
            pending.remove(at);
            if !self.style.any_order {
                self.require(pending.drain(..at), step)?;
            }
        }
        if !self.style.repeats {
            taken.push(square);
        }
        self.board.push(square);
        self.guide.enter(square);
        if self.guide.stops_at(&self.board) {
            self.finish()?;
        }
        Continue(true)
    }

    /// Whether the search is over by a square of the last row that this style does not place on.
    fn is_solved_unplaced(&self, due: &[Square]) -> bool {
        let solves = |&square: &Square| {
            self.guide.allows(&self.board, square)
                && self.guide.stops_at(&[&self.board, &[square][..]].concat())
        };
        self.style.last_row_unplaced
            && self.depth() == self.search.size - 1
            && self.upcoming().is_none()
            && due.iter().any(solves)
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

    /// Deals with a placement that the guide does not allow: a try, or a wrong step.
    fn refuse(&mut self, index: usize) -> Flow {
        let Placement { square, step, .. } = self.sound[index];
        let is_left = self.search.is_leaf(index) != Some(false);
        if self.style.tries && is_left && self.guide.may_be_try(&self.board, square) {
            self.tries.push(step);
            self.guide.tried(square);
            return Continue(());
        }
        let is_allowed = self.rules.allows(&self.board, square);
        self.wrong(step, square, if is_allowed { Reason::Unexpected } else { Reason::Attacked })
    }

    /// Drops the squares that this style need not visit under the current board.
    fn excuse(&self, pending: &mut Vec<Square>) {
        let (row, last) = (self.depth(), self.search.size - 1);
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
                pending.retain(|square| !mirrored(&square.col));
            }
        }
    }

    /// Fails at `step` if the guide would take one of these squares, which were passed over.
    fn require(&self, mut squares: impl Iterator<Item = Square>, step: usize) -> Flow {
        let reason = if self.style.breadth_first { Reason::BreadthFirst } else { Reason::Missed };
        match squares.find(|square| self.guide.allows(&self.board, *square)) {
            Some(square) if !self.style.prunes || self.style.breadth_first => {
                self.wrong(step, square, reason)
            }
            _ => Continue(()),
        }
    }

    fn wrong(&self, step: usize, square: Square, reason: Reason) -> Flow {
        Break(Some(Deviation { step, board: self.board.clone(), square, reason }))
    }
}
