//! The rules of the puzzle.

pub mod queens;

use queens::Line;
use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Puzzle {
    /// The lines along which two pieces may not meet.
    pub lines: Vec<Line>,
    /// A solution's mirror image is a solution, so half of the first row is enough.
    pub mirror: bool,
    /// The pieces stand on a square board, which feedback draws.
    pub board: bool,
}
