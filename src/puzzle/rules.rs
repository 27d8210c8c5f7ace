//! All that observing, judging and the search for a cause may ask of a puzzle.

use crate::model::steps::Square;

/// One of the ways in which two pieces can clash, such as along a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rule(pub usize);

/// Why a piece may not go down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The piece that forbids it. A wall, or a sum that is too large, has none.
    pub with: Option<Square>,
    pub rule: Rule,
}

pub trait Rules: std::fmt::Debug {
    /// Whether `piece` may go down after `pieces`.
    fn allows(&self, pieces: &[Square], piece: Square) -> bool;

    /// Whether there is any piece that may not.
    fn can_refuse(&self) -> bool;

    fn all(&self) -> Vec<Rule>;

    /// Every reason why `piece` may not go down after `pieces`, the newest piece first.
    fn clashes(&self, pieces: &[Square], piece: Square) -> Vec<Clash>;

    /// A number that two pieces share if they clash by this rule. Solvers keep marks under it.
    fn key(&self, rule: Rule, piece: Square) -> i64;

    /// Whether solvers tend to test two rules together, as they do the two diagonals.
    fn are_akin(&self, one: Rule, other: Rule) -> bool;

    /// Whether each piece has a row of its own, so that the rows count the pieces.
    fn has_rows(&self) -> bool;
}
