//! The steps of a search.

use serde::{Deserialize, Serialize};

use crate::support::catalogue::Locale;
use crate::support::text;

/// Where a piece goes: a row (the depth of the search) and a column (the choice made there). Under
/// `steps = "legal"`, the two numbers mean whatever the rules say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square {
    pub row: i32,
    pub col: i32,
}

impl Square {
    /// The square in column `col` of the first row that `board` leaves empty.
    pub fn after(board: &[Square], col: i32) -> Self {
        Self { row: board.len() as i32, col }
    }

    pub fn is_within(self, size: i32) -> bool {
        (0..size).contains(&self.row) && (0..size).contains(&self.col)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Place,
    Remove,
}

/// What a step does, without where in the source it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    pub action: Action,
    pub square: Square,
}

impl Move {
    pub fn is_placement(self) -> bool {
        self.action == Action::Place
    }

    pub fn place(square: Square) -> Self {
        Self { action: Action::Place, square }
    }

    pub fn remove(square: Square) -> Self {
        Self { action: Action::Remove, square }
    }

    /// Plays the move. Placing in a row takes back the pieces in that row and below, and so does
    /// removing the piece that stands there.
    pub fn apply(self, board: &mut Vec<Square>) {
        match self.action {
            Action::Place => {
                board.retain(|piece| piece.row < self.square.row);
                board.push(self.square);
            }
            Action::Remove => {
                let at = board.iter().position(|piece| *piece == self.square);
                board.truncate(at.unwrap_or(board.len()));
            }
        }
    }
}

/// The pieces that stand after these moves.
pub fn board_after(moves: impl IntoIterator<Item = Move>) -> Vec<Square> {
    played(moves, Move::apply)
}

/// The same, where `play` says what a move does.
pub fn played(
    moves: impl IntoIterator<Item = Move>,
    play: impl Fn(Move, &mut Vec<Square>),
) -> Vec<Square> {
    let mut board = Vec::new();
    moves.into_iter().for_each(|what| play(what, &mut board));
    board
}

/// The most pieces that stand at once, where every piece that leaves has a removal.
pub fn height(moves: impl IntoIterator<Item = Move>) -> usize {
    let (mut standing, mut most) = (0_usize, 0);
    for what in moves {
        standing = if what.is_placement() { standing + 1 } else { standing.saturating_sub(1) };
        most = most.max(standing);
    }
    most
}

impl Action {
    /// Its word in a diff. Both are as wide as the wider, so that the squares line up.
    pub fn verb(self, locale: Locale) -> String {
        let [place, remove] = ["feedback.place", "feedback.remove"].map(|key| locale.template(key));
        let width = text::width(place).max(text::width(remove));
        text::pad(if self == Self::Place { place } else { remove }, width)
    }
}

impl Move {
    /// As a line of a diff.
    pub fn worded(self, locale: Locale) -> String {
        format!("{} {},{}", self.action.verb(locale), self.square.row, self.square.col)
    }
}

/// One call of `place` or `remove`, and the learner's line that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub what: Move,
    pub line: u32,
    /// The number of the call or the probe that showed it. `None` for a step that is only implied.
    pub moment: Option<u32>,
}

impl Step {
    pub fn implied(what: Move, line: u32) -> Self {
        Self { what, line, moment: None }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub placements: u64,
    pub removals: u64,
}

impl Counts {
    pub fn of(moves: impl IntoIterator<Item = Move>) -> Self {
        let mut counts = Self::default();
        for what in moves {
            match what.action {
                Action::Place => counts.placements += 1,
                Action::Remove => counts.removals += 1,
            }
        }
        counts
    }
}
