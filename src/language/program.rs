//! What a language is given to build, and the program that it gives back.

use std::ffi::OsString;
use std::fmt::Debug;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::toolchain::Toolchain;
use crate::course::Exercise;
use crate::model::answer::Returns;
use crate::model::cause::Cause;
use crate::model::failure::Failure;
use crate::model::outline::{Entry, Outline};
use crate::model::part::Part;
use crate::model::remark::Remark;
use crate::sandbox::{Resource, Sandbox};
use crate::support::cache::Cache;
use crate::support::error::Result;
use crate::support::files;
use crate::syntax::{Edits, Syntax};

/// Time is judged on the CPU. With its sleep and its children, a job gets this many times as long.
pub const WALL_FACTOR: u64 = 3;

/// The folder of a build in which a project's files are laid out.
pub const OWN: &str = "own";

/// A learner's failure is the inner error. The outer one is the host's or the grader's.
pub type Attempt<T> = Result<std::result::Result<T, Failure>>;

pub struct Host<'a> {
    pub toolchain: Toolchain,
    pub sandbox: Sandbox,
    pub cache: &'a Cache,
}

pub trait Builder: Debug + Send + Sync {
    fn build(&self, request: &BuildRequest) -> Attempt<Program>;
}

pub struct BuildRequest<'a> {
    pub exercise: &'a Exercise,
    pub syntax: &'a Syntax<'a>,
    pub outline: &'a Outline,
    /// None for a plain file. A project starts from its last.
    pub parts: &'a [Part],
    /// Ways to put probes in. The first that builds is used, and failing all, the plain file.
    /// Errors are always the plain file's.
    pub probes: &'a [Edits],
    /// How the same file was built before. It is then built that way once, and no other is tried.
    pub again: Option<BuildConfig>,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Watch,
    /// The program is to count the points of its code that it passes.
    Coverage,
    /// The program has mutants in it.
    MutantRun,
}

impl BuildRequest<'_> {
    pub fn is_coverage(&self) -> bool {
        self.purpose == Purpose::Coverage
    }

    /// Finds the way in which the file builds with the most probes. Each call of `compile` that
    /// succeeds replaces the program, and one that fails leaves it. Recipe 0 is the usual one, and
    /// `build_plain` finds the one that works without probes, or the errors to show.
    pub fn find_config(
        &self,
        compile: impl Fn(usize, &Edits) -> Attempt<()>,
        build_plain: impl FnOnce() -> Attempt<usize>,
    ) -> Attempt<BuildConfig> {
        let first = self.probes.first();
        if let Some(BuildConfig { recipe, .. }) = self.again {
            let built = compile(recipe, first.unwrap_or(&Edits::default()))?;
            return Ok(built.map(|()| BuildConfig {
                probes: first.map(|_| 0),
                recipe,
                ..BuildConfig::default()
            }));
        }
        match first.map(|probes| compile(0, probes)).transpose()? {
            Some(Ok(())) => {
                return Ok(Ok(BuildConfig {
                    probes: Some(0),
                    recipe: 0,
                    ..BuildConfig::default()
                }));
            }
            // Probes are too small to be the cause, and a second wait would tell no more.
            Some(Err(failure @ (Failure::TooSlow { .. } | Failure::TooBig))) => {
                return Ok(Err(failure));
            }
            _ => {}
        }
        let recipe = match build_plain()? {
            Ok(recipe) => recipe,
            Err(failure) => return Ok(Err(failure)),
        };
        for (index, probes) in self.probes.iter().enumerate().skip(usize::from(recipe == 0)) {
            if compile(recipe, probes)?.is_ok() {
                return Ok(Ok(BuildConfig {
                    probes: Some(index),
                    recipe,
                    ..BuildConfig::default()
                }));
            }
        }
        Ok(Ok(BuildConfig { probes: None, recipe, ..BuildConfig::default() }))
    }

    /// The failure of a build that met a limit.
    pub fn exceeded(&self, resource: Resource) -> Failure {
        let seconds = self.exercise.limits.build_seconds;
        match resource {
            Resource::Cpu => Failure::TooSlow { seconds, by_clock: false },
            Resource::Wall => Failure::TooSlow { seconds, by_clock: true },
            _ => Failure::TooBig,
        }
    }

    /// The function to call. An exercise on text has none: it is always a program.
    pub fn entry(&self) -> Option<&Entry> {
        let is_text = self.exercise.returns == Returns::Text;
        self.outline.entries.first().filter(|_| !is_text)
    }

    /// The part that has the entry.
    pub fn entry_part(&self) -> Option<&Part> {
        Some(Part::of(self.parts, self.entry()?.line)?.0)
    }

    /// Each part with its edited text, from its heading on.
    pub fn split(&self, edits: &Edits) -> Vec<(&Part, String)> {
        // No text file has this character.
        let mut cuts = Edits::default();
        self.parts.iter().for_each(|part| cuts.insert(part.start, "\0"));
        let text = cuts.and(edits).apply(self.syntax.text());
        self.parts.iter().zip(text.split('\0').skip(1).map(str::to_owned)).collect()
    }

    /// The same, after blank lines, so that each line has the number that it has in the whole.
    pub fn split_in_place(&self, edits: &Edits) -> Vec<(&Part, String)> {
        let mut texts = self.split(edits);
        for (part, text) in &mut texts {
            text.insert_str(0, &"\n".repeat(part.heading as usize - 1));
        }
        texts
    }
}

/// Writes a file under a name that a learner chose. If the system refuses the name, the compiler
/// will say that there is no such file.
pub fn write_own(folder: &Path, path: &str, text: &str) -> Result<()> {
    let path = folder.join(path);
    let written = fs::create_dir_all(files::folder_of(&path)).and_then(|()| fs::write(&path, text));
    written.or_else(|_| files::check_room(folder))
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
    pub config: BuildConfig,
    pub overhead: Overhead,
    /// Its harness can be a forker, so that one start serves all the cases.
    pub can_fork: bool,
    /// Its harness can run several mutant runs in one start.
    pub runs_many_mutants: bool,
    /// The places where its language leaves a value to chance, and its harness gives one.
    pub unset: Vec<Cause>,
    pub remarks: Vec<Remark>,
}

impl Program {
    /// One that has no command yet, and needs nothing special.
    pub fn new(folder: TempDir, config: BuildConfig) -> Self {
        Self {
            folder,
            command: PathBuf::new(),
            args: Vec::new(),
            env: Vec::new(),
            readable: Vec::new(),
            function: None,
            config,
            overhead: Overhead::default(),
            can_fork: false,
            runs_many_mutants: false,
            unset: Vec::new(),
            remarks: Vec::new(),
        }
    }

    /// Tells its harness something, in every run from now on.
    pub fn set(&mut self, variable: &str, value: String) {
        self.env.retain(|(name, _)| name != variable);
        self.env.push((variable.into(), value.into()));
    }
}

/// What a language's runtime takes for itself, on top of the exercise's limits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overhead {
    pub cpu_seconds: u64,
    pub memory_mib: u64,
    pub threads: u64,
}

/// How a file came to build and to run.
#[derive(Clone, Copy, Debug, Default)]
pub struct BuildConfig {
    /// Which of the ways to put probes in was used, if any.
    pub probes: Option<usize>,
    /// Which of its language's ways to compile.
    pub recipe: usize,
    /// What it is given on standard input before each case's input, and after it.
    pub around_input: [&'static str; 2],
}
