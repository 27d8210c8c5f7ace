//! The result of grading, as data. Every output format is a function of it, and its JSON form
//! is the public one. Its texts are already in the reader's language and safe for a terminal.
//! Beside each `line` is the `file` that it is in.

use serde::{Deserialize, Serialize};

use crate::model::answer::Answer;
use crate::model::ruling::Drawing;
use crate::model::steps::{Counts, Square};

pub const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    pub format_version: u32,
    pub exercise: String,
    pub title: String,
    /// Empty when no file was found.
    pub file: String,
    /// For a program of several files, all of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<String>,
    pub verdict: Verdict,
    pub score: u32,
    pub max_score: u32,
    /// Why nothing was run, if nothing was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ungraded: Option<Ungraded>,
    pub diagnoses: Vec<Diagnosis>,
    /// At most two, the likelier first.
    #[serde(default)]
    pub causes: Vec<CauseReport>,
    pub cases: Vec<CaseReport>,
    /// What kept the file from being built or run.
    pub problems: Vec<Problem>,
    pub evidence: Option<Evidence>,
    pub hint: Option<String>,
    /// What the first level of `grade hint` asks, which need not fit the file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
    pub notes: Vec<Note>,
    pub protections: Protections,
    #[serde(default)]
    pub observed: Observed,
    /// The command that writes the replay page, where there is a search to watch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
    /// On a pass, the placements on each board from the smallest up, where the exercise asks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub growth: Vec<Growth>,
    /// For a notebook, whose code cells are graded as one file: where each starts in that.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Growth {
    pub label: String,
    pub placements: u64,
    /// Against the board before it, to one decimal.
    pub factor: Option<String>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Cell {
    /// Counted from 1, among all the notebook's cells.
    pub cell: usize,
    pub first_line: u32,
}

impl Cell {
    /// The cell that a line of the joined code is in, and its number there.
    pub fn of(cells: &[Self], line: u32) -> Option<(usize, u32)> {
        let cell = cells.iter().rfind(|cell| cell.first_line <= line)?;
        Some((cell.cell, line - cell.first_line + 1))
    }
}

/// How the search was seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Observed {
    Automatic,
    Calls,
    #[default]
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Pass,
    #[default]
    Fail,
    CompileError,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ungraded {
    Missing,
    Ambiguous,
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CaseVerdict {
    Pass,
    WrongAnswer,
    WrongSteps,
    /// The answer is right, and no search found it.
    NoSearch,
    /// The answer is right, and the search does more than the expected one.
    TooMuchWork,
    NoAnswer,
    Crash,
    Timeout,
    Limit,
    Skipped,
}

impl CaseVerdict {
    pub fn has_right_answer(self) -> bool {
        matches!(self, Self::Pass | Self::WrongSteps | Self::NoSearch | Self::TooMuchWork)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Diagnosis {
    pub id: String,
    pub title: String,
    /// What the bug is.
    pub summary: String,
    /// The summary, and then where the bug showed.
    pub message: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    pub line: Option<u32>,
}

/// A line of the learner's, and what it was seen to do where the run went wrong.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CauseReport {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    pub line: u32,
    /// The first character of the code and the one after it, counted from 1, for an editor. They
    /// depend on the file's indentation, so they are no part of the stored result.
    #[serde(skip)]
    pub columns: Option<[usize; 2]>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub kind: String,
    pub message: String,
    /// A small edit there, alone or with one at the other cause, made every visible case pass.
    #[serde(default)]
    pub checked: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CaseReport {
    /// Empty for a hidden case.
    pub input: String,
    pub label: String,
    /// The input is the side of a board.
    #[serde(default)]
    pub is_board: bool,
    pub verdict: CaseVerdict,
    pub hidden: bool,
    pub expected: Figures,
    pub actual: Figures,
    /// The calls that were made, where they are not the counts in `actual`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub calls: Option<Counts>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Figures {
    /// `None` both for "no solution" and where there is no answer; the verdict tells which.
    pub answer: Option<Answer>,
    pub placements: Option<u64>,
    pub removals: Option<u64>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Problem {
    /// What a compiler's error means, in the reader's language.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
    pub message: String,
    /// The compiler's code for it, such as `E0308`.
    pub code: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    pub line: Option<u32>,
    pub excerpts: Vec<Excerpt>,
    pub help: Vec<String>,
}

/// A line of the learner's source.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Excerpt {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    pub line: u32,
    pub text: String,
    /// The columns of `text` to underline, as a start and a width, and what to say of them.
    pub underline: Option<(usize, usize)>,
    pub label: Option<String>,
}

/// The fault, shown on the smallest case that has it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Evidence {
    pub input: String,
    /// The input again, bounded and safe to show, where the case's label does not say all of it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shown_input: Vec<String>,
    /// A stable name for what went wrong first, such as `attacked` or `timeout`.
    pub kind: String,
    pub message: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    pub line: Option<u32>,
    pub excerpts: Vec<Excerpt>,
    pub step: Option<WrongStep>,
    pub step_diff: Vec<DiffLine>,
    pub answer_diff: Vec<DiffLine>,
    /// The token that differs, in the last line of that diff: its first column, from 0, and its width.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub differing_token: Option<(usize, usize)>,
    /// The expected answer and the given one, each in as many lines as it takes, where a line of
    /// the diff has no room for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub whole_answers: Option<[Vec<String>; 2]>,
    /// The last lines that the program printed.
    pub printed: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WrongStep {
    /// Counted from 1. One more than the number of steps, if the search ended too soon.
    pub number: usize,
    /// The side of the board, if the puzzle has one to draw.
    pub board_size: Option<i32>,
    pub board: Vec<Square>,
    pub square: Square,
    pub mark: SquareMark,
    /// The piece that attacks the square, or the departed one whose mark blocks it.
    pub culprit: Option<Square>,
    /// The pieces that stand after the step that was expected.
    pub expected_board: Vec<Square>,
    /// The step as the author's rules draw it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub drawing: Option<Drawing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SquareMark {
    Wrong,
    Missed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiffLine {
    pub side: Side,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Both,
    Expected,
    Actual,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Note {
    pub id: NoteId,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoteId {
    Praise,
    CountsDiffer,
    Untouched,
    Unfollowed,
    NoCalls,
    Idle,
    OwnGrader,
    NeverReached,
    SearchedTwice,
    StopsAtFirst,
    SameSteps,
    /// Only reports that an earlier release stored have this one, and the next.
    TimeLast,
    LineAfterAnswer,
    NotReturned,
    OtherKind,
    RanAsProgram,
    NoAnswer,
    Advice,
    OtherExercise,
    HiddenCase,
    Unconfined,
    Recognised,
    GraderFault,
    Unset,
    StrayCalls,
    DummySearch,
    Uncut,
    GivenN,
    Method,
    NotCounted,
    OtherName,
    NotStandard,
    PassedOver,
    ExitStatus,
    Toolchain,
}

/// The protections that learner code ran under. Time and output limits always apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Protections {
    /// The Landlock level, or 0 for none.
    pub landlock: u8,
    pub seccomp: bool,
    pub rlimits: bool,
}

impl Protections {
    pub fn are_complete(self) -> bool {
        self.landlock > 0 && self.seccomp && self.rlimits
    }
}

impl Report {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Pass
    }

    pub fn note(&self, id: NoteId) -> Option<&Note> {
        self.notes.iter().find(|note| note.id == id)
    }

    /// Whether the file is still the starter.
    pub fn is_untouched(&self) -> bool {
        self.note(NoteId::Untouched).is_some()
    }

    /// The learner's line that most deserves a look, with its file.
    pub fn place(&self) -> Option<(Option<&str>, u32)> {
        let problems = self.problems.iter().map(|problem| (&problem.file, problem.line));
        let evidence = self.evidence.iter().map(|evidence| (&evidence.file, evidence.line));
        problems.chain(evidence).find_map(|(file, line)| Some((file.as_deref(), line?)))
    }

    /// Every line that it names, with its file.
    pub fn places(&mut self) -> Vec<(&mut Option<String>, &mut u32)> {
        let mut places = Vec::new();
        let mut excerpts = Vec::new();
        places.extend(self.causes.iter_mut().map(|cause| (&mut cause.file, &mut cause.line)));
        for Diagnosis { file, line, .. } in &mut self.diagnoses {
            places.extend(line.as_mut().map(|line| (file, line)));
        }
        for Problem { file, line, excerpts: shown, .. } in &mut self.problems {
            places.extend(line.as_mut().map(|line| (file, line)));
            excerpts.extend(shown);
        }
        if let Some(Evidence { file, line, excerpts: shown, .. }) = &mut self.evidence {
            places.extend(line.as_mut().map(|line| (file, line)));
            excerpts.extend(shown);
        }
        places.extend(excerpts.into_iter().map(|excerpt| (&mut excerpt.file, &mut excerpt.line)));
        places
    }

    /// Whether a line in `file` is counted through a notebook's cells.
    pub fn is_in_cells(&self, file: Option<&str>) -> bool {
        !self.cells.is_empty() && file.is_none_or(|file| file == self.file)
    }

    /// One sentence on why it did not pass.
    pub fn headline(&self) -> Option<&str> {
        let named = self.diagnoses.first().map(|diagnosis| &diagnosis.title);
        let problem = self.problems.first().map(|problem| &problem.message);
        let evidence = self.evidence.as_ref().map(|evidence| &evidence.message);
        let untouched = self.note(NoteId::Untouched).map(|note| &note.message);
        untouched.or(named).or(problem).or(evidence).map(String::as_str)
    }
}

/// Several exercises of one learner.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summary {
    pub format_version: u32,
    pub score: u32,
    pub max_score: u32,
    pub results: Vec<Report>,
}

impl Summary {
    pub fn new(results: Vec<Report>) -> Self {
        Self {
            format_version: FORMAT_VERSION,
            score: results.iter().map(|report| report.score).sum(),
            max_score: results.iter().map(|report| report.max_score).sum(),
            results,
        }
    }
}
