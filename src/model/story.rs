//! One case as the replay page plays it.

use serde::Serialize;

use super::report::{CaseReport, Evidence};
use super::ruling::Grid;
use super::steps::{Counts, Square};

#[derive(Debug, Default, Serialize)]
pub struct Story {
    pub input: String,
    pub label: String,
    pub size: i32,
    pub frames: Vec<Frame>,
    /// How many steps were made, if the search was recorded to its end.
    pub total: Option<usize>,
    /// How many of them have a frame.
    pub shown: usize,
    /// The steps could not be read for sure, so there is no frame.
    pub is_unsure: bool,
    /// The search took another order when it was run again.
    pub varies: bool,
    /// The first wrong step, and the index of its frame.
    pub wrong: Option<(usize, Evidence)>,
    /// The case's row of the table, and how its run ended. The expected search has neither.
    pub row: Option<CaseReport>,
    pub ending: Option<String>,
    /// Whether a first piece in the corner leads to a solution. On an input of the learner's own,
    /// that is not known.
    pub corner: Option<bool>,
    /// The author's drawing of the start and of each frame, if the rules can draw.
    pub pictures: Vec<Option<Grid>>,
    /// For each frame, the learner's variables. They are known only where the code made the step.
    pub variables: Vec<Vec<Variable>>,
    /// The variables as the line of the cause read them, at the wrong step.
    pub read_at_fault: Option<Vec<Variable>>,
}

/// A name, and the text of its value.
pub type Variable = (String, String);

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Frame {
    pub kind: FrameKind,
    #[serde(flatten)]
    pub square: Square,
    /// The step that it shows or comes before, counted from 1.
    pub step: usize,
    pub line: u32,
    /// That of the probe or the call that showed the step.
    #[serde(skip)]
    pub moment: Option<u32>,
    /// How many of the pieces that stood before it stay. A placed piece comes on top of those.
    pub kept: usize,
    #[serde(flatten)]
    pub counts: Counts,
}

impl Frame {
    pub fn goes_down(&self) -> bool {
        matches!(self.kind, FrameKind::Placed | FrameKind::Solved | FrameKind::Tried)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FrameKind {
    Placed,
    /// A placement that completes a solution.
    Solved,
    Tried,
    Removed,
    /// The search came back from a piece. Whether the code undid anything is not known.
    Left,
    /// A step that should have been made here, and was not.
    Omitted,
    Ended,
}
