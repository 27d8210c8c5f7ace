//! What a language is given to build, and the program that it gives back.

use std::ffi::OsString;
use std::fmt::Debug;
use std::path::PathBuf;

use tempfile::TempDir;

use super::toolchain::Toolchain;
use crate::course::Exercise;
use crate::model::answer::Returns;
use crate::model::failure::Failure;
use crate::model::outline::{Entry, Outline};
use crate::sandbox::Sandbox;
use crate::support::cache::Cache;
use crate::support::error::Result;
use crate::syntax::{Edits, Syntax};

/// Time is judged on the CPU. The clock gets this many times as long, so that a busy host
/// fails no one.
pub const WALL_FACTOR: u64 = 3;

/// A learner's failure is the inner error. The outer one is the host's or the grader's.
pub type Attempt<T> = Result<std::result::Result<T, Failure>>;

pub struct Host<'a> {
    pub toolchain: Toolchain,
    pub sandbox: Sandbox,
    pub cache: &'a Cache,
}

pub trait Builder: Debug + Send + Sync {
    fn build(&self, order: &Order) -> Attempt<Program>;
}

pub struct Order<'a> {
    pub exercise: &'a Exercise,
    pub syntax: &'a Syntax<'a>,
    pub outline: &'a Outline,
    /// Ways to put probes in. The first that builds is used, and failing all, the plain file.
    /// Errors are always the plain file's.
    pub probes: &'a [Edits],
    /// How the same file was built before. It is then built that way once, and no other is tried.
    pub again: Option<Manner>,
}

impl Order<'_> {
    /// The function to call. An exercise on text has none: it is always a program.
    pub fn entry(&self) -> Option<&Entry> {
        let is_text = self.exercise.returns == Returns::Text;
        self.outline.entries.first().filter(|_| !is_text)
    }
}

/// A submission that is ready to run, any number of times.
#[derive(Debug)]
pub struct Program {
    /// Removed when the program is dropped.
    pub folder: TempDir,
    pub command: PathBuf,
    pub args: Vec<OsString>,
    pub env: Vec<(OsString, OsString)>,
    /// Besides its folder and the system's libraries.
    pub readable: Vec<PathBuf>,
    /// What its harness is to be told in order to call the exercise's function. `None` if it
    /// has none that can be called.
    pub function: Option<String>,
    pub manner: Manner,
}

/// How a file came to build.
#[derive(Clone, Copy, Debug)]
pub struct Manner {
    /// Which of the ways to put probes in was used, if any.
    pub probes: Option<usize>,
    /// Which of its language's ways to compile.
    pub recipe: usize,
}
