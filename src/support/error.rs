//! Faults of the input, the course, the host or the grader. A learner's failure is never one.

use std::path::Path;

use crate::support::catalogue::{Locale, Msg, msg};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug)]
pub enum Error {
    /// Bad usage or a file that cannot be graded.
    Input(Msg),
    /// A fault in a course file, at `file:line: key`.
    Spec {
        place: String,
        problem: Msg,
    },
    /// The grader or its machine failed.
    Host(Msg),
    /// A job's program could not be started, for this cause. That is the host's fault, unless a
    /// learner built the program.
    Launch(String),
    Interrupted,
}

impl Error {
    pub fn reading(path: &Path, cause: impl ToString) -> Self {
        Self::Input(msg!("error.read", path = path.display(), cause = cause))
    }

    pub fn writing(path: &Path, cause: impl ToString) -> Self {
        Self::Input(msg!("error.write", path = path.display(), cause = cause))
    }

    /// A failure of something that should always work, such as making a temporary file.
    pub fn host(cause: impl ToString) -> Self {
        Self::Host(msg!("error.host", cause = cause))
    }

    pub fn describe(&self, locale: Locale) -> String {
        match self {
            Self::Input(message) | Self::Host(message) => locale.say(message),
            Self::Spec { place, problem } => format!("{place}: {}", locale.say(problem)),
            Self::Launch(cause) => locale.say(&msg!("error.launch", cause = cause)),
            Self::Interrupted => locale.say(&msg!("error.interrupted")),
        }
    }
}
