//! What is to be built, and what is known of the result.

use std::any::Any;
use std::rc::Rc;

use crate::course::{Exercise, Supplied};
use crate::language::{self, Language, SUPPLIED_FOLDER};
use crate::model::answer::Returns;
use crate::model::cause::Cause;
use crate::model::failure::Failure;
use crate::model::observation::Stop;
use crate::model::outline::{Entry, Outline};
use crate::model::part::Part;
use crate::model::remark::Remark;
use crate::support::error::Result;
use crate::syntax::{Edits, Syntax};

/// The files of the `harness` folder beside the caller, each as its name and its text.
macro_rules! harness {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("harness/", $name)))),*] };
}
pub(crate) use harness;

/// A learner's failure is the inner error. The outer one is the host's or the grader's.
pub type Attempt<T> = Result<std::result::Result<T, Failure>>;

#[derive(Clone, Copy)]
pub struct BuildRequest<'a> {
    pub language: &'static Language,
    pub exercise: &'a Exercise,
    pub syntax: &'a Syntax<'a>,
    pub outline: &'a Outline,
    /// None for a plain file. A project starts from its last.
    pub parts: &'a [Part],
    /// Ways to put probes in. The first that builds is used, and failing all, the plain file.
    /// Errors are always the plain file's.
    pub probes: &'a [Edits],
    /// An earlier build of the same file. It is then built that way once, and no other is tried.
    pub earlier: Option<&'a Build>,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The program records its search.
    Search,
    /// It counts the points of its code that it passes.
    Coverage,
    /// It holds any of the detailed trace, the variable snapshots and the mutants.
    Diagnosis,
}

/// A way to compile a file. The default is the usual one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Recipe {
    /// A standard or an edition that is not the usual one, as its compiler names it.
    pub standard: Option<&'static str>,
    /// The entry is not called, so that the file is only a program.
    pub as_program: bool,
    /// Its indices, and the values that it leaves unset, are not checked.
    pub is_unchecked: bool,
    /// It is given what it leaves out: the usual headers in C and C++, and in Rust the type of the
    /// arguments to `grader`.
    pub is_helped: bool,
}

#[derive(Debug, Default)]
pub struct Build {
    pub recipe: Recipe,
    /// Which of the ways to put probes in was used, if any.
    pub probes: Option<usize>,
    /// What its harness is to be told in order to call the exercise's function. `None` if it
    /// has none that can be called.
    pub function: Option<String>,
    /// Its harness can run several mutants in one start.
    pub runs_many_mutants: bool,
    /// The places where its language leaves a value to chance, and its harness gives one.
    pub unset: Vec<Cause>,
    pub remarks: Vec<Remark>,
    /// What the executor keeps for later builds of the same file.
    pub kept: Option<Rc<dyn Any>>,
}

impl BuildRequest<'_> {
    /// The failure of a build that met a limit.
    pub fn exceeded(&self, stop: Stop) -> Failure {
        let seconds = self.exercise.limits.build_seconds;
        match stop {
            Stop::Cpu => Failure::TooSlow { seconds, by_clock: false },
            Stop::Wall => Failure::TooSlow { seconds, by_clock: true },
            _ => Failure::TooBig,
        }
    }

    /// Whether the compiler is to optimise, as a judge's does. Cases from files may be large, and
    /// their limits are a judge's.
    pub fn is_optimised(&self) -> bool {
        self.purpose == Purpose::Search && self.exercise.is_streamed
    }

    /// What the course supplies, by path: code where the build looks for it, and data where a run starts.
    pub fn supplied(&self) -> impl Iterator<Item = (String, &str)> {
        self.exercise.supplied.iter().map(|Supplied { name, text }| {
            let within = if language::is_code(name) { SUPPLIED_FOLDER } else { "." };
            (format!("{within}/{name}"), text.as_str())
        })
    }

    /// The function to call. An exercise on text has none: it is always a program.
    pub fn entry(&self) -> Option<&Entry> {
        if self.exercise.returns == Returns::Text { None } else { self.outline.entries.first() }
    }

    /// The same, unless the recipe leaves the call out.
    pub fn entry_under(&self, recipe: Recipe) -> Option<&Entry> {
        if recipe.as_program { None } else { self.entry() }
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
