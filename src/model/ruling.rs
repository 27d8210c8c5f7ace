//! What an author's rules can say.

use serde::{Deserialize, Serialize};

use super::comparison::Difference;
use crate::support::catalogue::Text;

/// Rows of short cell texts.
pub type Grid = Vec<Vec<String>>;

/// The reply to one question.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Said {
    /// The rules have no function for this.
    Nothing,
    Allowed,
    Refused(Text),
    /// The pieces that forbid the newest one, by their places among those that stand.
    Blockers(Vec<usize>),
    Picture(Grid),
    Failed(Trouble),
}

/// How the rules failed. That is their author's fault only if they were asked what they have to
/// expect, and not about a guess of the grader's.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trouble {
    Raised { line: u32, message: String },
    BadReason { line: u32, message: String },
    BadDrawing { line: u32 },
    NoFunction {},
}

/// What the comparison, a validator or the rules' `check` made of an answer.
#[derive(Clone, Debug, Default)]
pub struct Ruling {
    /// `None` if none had a say, so that only the expected answer itself is right.
    pub accepts: Option<bool>,
    pub difference: Option<Box<Difference>>,
    pub objection: Option<Text>,
    pub trouble: Option<Trouble>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Drawing {
    pub rows: Grid,
    /// The row and column of each cell that the step's own piece changes.
    pub marked: Vec<(usize, usize)>,
    /// The same for the piece that forbids it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clashing: Vec<(usize, usize)>,
}
