//! Help with one fault, at one of three levels. Its texts are safe for a terminal.

use super::checklist::Checklist;
use super::report::DiffLine;
use super::story::Variable;

#[derive(Debug)]
pub enum Hint {
    Question,
    /// It takes the place of the question where a part of the search is missing.
    Checklist(Checklist),
    /// The step at which the variables were last recorded, up to the wrong one.
    Values(Option<(usize, Vec<Variable>)>),
    Edit(Mend),
    /// No edit was found that makes every visible case pass.
    NoEdit,
    /// The same, with some edits still to be tried.
    OutOfTime,
}

/// A small edit of the learner's own code, with which every visible case was seen to pass.
#[derive(Debug)]
pub struct Mend {
    /// Where it starts, as a sentence names a line.
    pub place: String,
    /// The lines that go are `Actual`, and those that come are `Expected`.
    pub lines: Vec<DiffLine>,
}
