//! What was seen when a solver ran on one case.

use serde::Deserialize;

use crate::model::answer::Answer;
use crate::model::trace::{Move, Step};

#[derive(Clone, Debug)]
pub struct Observation {
    pub steps: Vec<Step>,
    pub ending: Ending,
    pub form: Form,
    /// The end of what the program printed.
    pub printed: String,
}

impl Observation {
    pub fn new(steps: Vec<Step>, ending: Ending) -> Self {
        Self { steps, ending, form: Form::Function, printed: String::new() }
    }

    pub fn answer(&self) -> Option<&Answer> {
        match &self.ending {
            Ending::Answered(answer) => Some(answer),
            _ => None,
        }
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.steps.iter().map(|step| step.what)
    }

    pub fn crashed_by(&self, kind: CrashKind) -> bool {
        matches!(&self.ending, Ending::Crashed(crash) if crash.kind == kind)
    }
}

/// How the learner's file was called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    Function,
    Program,
    /// It ended before the harness began.
    #[default]
    Unstarted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Answered(Answer),
    /// It exited, with this status, before it gave an answer.
    Left(i32),
    Crashed(Crash),
    Stopped(Stop),
    Skipped,
}

impl Ending {
    /// Whether the run would get another distance if it were made again. Reports leave out its
    /// counts and its output, so that they are the same every time.
    pub fn came_by_chance(&self) -> bool {
        match self {
            Self::Stopped(stop) => *stop != Stop::Steps,
            Self::Crashed(crash) => crash.kind == CrashKind::Recursion,
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    pub kind: CrashKind,
    pub message: String,
    /// The learner's lines, outermost call first.
    pub lines: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CrashKind {
    Underflow,
    Index,
    Recursion,
    Other,
}

/// The limit that ended a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Cpu,
    Wall,
    Memory,
    Output,
    Threads,
    Steps,
}

impl Stop {
    pub fn is_timeout(self) -> bool {
        matches!(self, Self::Cpu | Self::Wall)
    }
}
