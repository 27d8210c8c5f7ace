//! One run on an input that the learner chose. Its texts are in the reader's language, and safe for
//! a terminal.

use super::report::{CaseReport, Excerpt};
use super::steps::Counts;

#[derive(Debug)]
pub struct CustomRun {
    pub label: String,
    pub output: Printed,
    pub errors: Printed,
    /// `None` if it gave none, or printed one that cannot be read without knowing it.
    pub answer: Option<String>,
    /// How it ended, if that was with no answer, and the lines that this concerns.
    pub trouble: Option<(String, Vec<Excerpt>)>,
    /// The exercise is about a search, so that there is something to count.
    pub has_steps: bool,
    pub counts: Option<Counts>,
    /// Where the input is one of the exercise's visible cases, the verdict on it.
    pub row: Option<CaseReport>,
}

#[derive(Debug)]
pub struct Printed {
    pub text: String,
    pub is_cut: bool,
}

impl Printed {
    pub const MOST_BYTES: usize = 1 << 20;
}
