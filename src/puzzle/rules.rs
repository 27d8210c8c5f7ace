//! All that the search for a cause may ask of a puzzle.

use crate::model::trace::Square;

/// One of the ways in which two pieces can clash, such as along a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rule(pub usize);

/// Why a piece may not go down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The piece that forbids it.
    pub with: Square,
    pub rule: Rule,
}

pub trait Rules {
    fn all(&self) -> Vec<Rule>;

    /// Every reason why `piece` may not go down after `pieces`, the newest piece first.
    fn clashes(&self, pieces: &[Square], piece: Square) -> Vec<Clash>;

    /// A number that two pieces share if they clash by this rule. Solvers keep marks under it.
    fn key(&self, rule: Rule, piece: Square) -> i64;

    /// Whether solvers tend to test two rules together, as they do the two diagonals.
    fn are_akin(&self, one: Rule, other: Rule) -> bool;

    /// Whether each piece has a row of its own, so that the rows count the pieces.
    fn has_rows(&self) -> bool;

    fn allows(&self, pieces: &[Square], piece: Square) -> bool {
        self.clashes(pieces, piece).is_empty()
    }
}
