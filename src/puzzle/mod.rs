//! The rules that a spec can state without code.

pub mod queens;

use queens::{Attack, Line};
use serde::Deserialize;

use crate::model::trace::Square;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Puzzle {
    /// The lines along which two pieces may not meet.
    pub lines: Vec<Line>,
    /// A solution's mirror image is a solution, so half of the first row is enough.
    pub mirror: bool,
    /// The pieces stand on a square board, which feedback draws.
    pub board: bool,
    /// What the two numbers of a piece are called in code.
    pub piece: Option<[String; 2]>,
}

impl Puzzle {
    /// Whether it can say of any piece that it may not go down.
    pub fn has_conflicts(&self) -> bool {
        !self.lines.is_empty()
    }

    /// What keeps `piece` from going down beside `pieces`, if anything does.
    pub fn conflict(&self, pieces: &[Square], piece: Square) -> Option<Attack> {
        queens::attack(pieces, piece, &self.lines)
    }
}
