//! What is asked of an author's rules, and what they say.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::trace::Square;
use crate::support::catalogue::Text;

/// Rows of short cell texts.
pub type Grid = Vec<Vec<String>>;

/// The oldest `kept` pieces stay, and then `piece` goes down, if there is one.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub kept: usize,
    pub piece: Option<Square>,
    /// A conflict here is no fault, because the piece is taken straight back.
    pub may_be_try: bool,
}

/// All that is asked about one run.
#[derive(Clone, Debug, Default)]
pub struct Question {
    pub case: usize,
    /// The answer that was given, and the expected one.
    pub answers: Option<(Value, Value)>,
    /// The answer is not even of the expected kind, so rules that fail on it are not at fault.
    pub is_odd: bool,
    pub turns: Vec<Turn>,
    /// The pieces may have been misread, so rules that fail on one are not at fault.
    pub is_guess: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Ruling {
    /// Whether `check` took the answer. `None` if it had no say.
    pub accepts: Option<bool>,
    pub objection: Option<Text>,
    /// The turns whose piece conflicts and is taken straight back.
    pub tries: Vec<usize>,
    /// The first other turn whose piece conflicts, and why. No later one was looked at.
    pub illegal: Option<(usize, Text)>,
    /// The rules failed on a piece that was only a guess.
    pub is_misread: bool,
    /// The last turn that was looked at.
    pub drawing: Option<Drawing>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Drawing {
    pub rows: Grid,
    /// The row and column of each cell that the newest piece changed.
    pub marked: Vec<(usize, usize)>,
}
