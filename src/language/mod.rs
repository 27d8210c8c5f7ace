//! From a source file to observations, in either programming language.

mod cases;
pub mod problem;
mod program;
mod python;
mod rust;
pub mod source;
mod toolchain;
mod wire;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use cases::Cases;
pub use cases::Runs;
use problem::Failure;
use program::Program;
use rust::Compiler;
use toolchain::Toolchain;

use crate::course::Exercise;
use crate::language::source::{Language, Source};
use crate::model::answer::Returns;
use crate::model::observation::{Ending, Form, Observation};
use crate::sandbox::{self, Role, Sandbox};
use crate::support::cache::Cache;
use crate::support::catalogue::{Locale, msg};
use crate::support::error::{Error, Result};
use crate::support::files;

/// The toolchains of this host. Each is looked up when it is first needed.
#[derive(Debug)]
pub struct Runner {
    pub sandbox: Sandbox,
    pub cache: Cache,
    /// How many cases of one submission run at a time.
    pub lanes: usize,
    toolchains: [OnceLock<Result<Toolchain>>; 2],
    compiler: OnceLock<Result<Compiler>>,
}

impl Runner {
    pub fn new(cache: Cache, lanes: usize) -> Self {
        let (toolchains, compiler) = Default::default();
        Self { sandbox: Sandbox::detect(), cache, lanes, toolchains, compiler }
    }

    pub fn toolchain(&self, language: Language) -> Result<&Toolchain> {
        let found = self.toolchains[language as usize]
            .get_or_init(|| Toolchain::find(language, &self.cache));
        found.as_ref().map_err(Clone::clone)
    }

    fn compiler(&self) -> Result<&Compiler> {
        let make =
            || Compiler::new(self.toolchain(Language::Rust)?.clone(), self.sandbox, &self.cache);
        self.compiler.get_or_init(make).as_ref().map_err(Clone::clone)
    }

    /// Refuses a place that learner code could read because its toolchain has to.
    pub fn keep_private(&self, language: Language, place: &Path) -> Result<()> {
        let mut roots: Vec<PathBuf> = sandbox::system_paths(Role::Compiler);
        roots.extend(self.toolchain(language)?.roots.iter().cloned());
        // `HOME=/dev/null` puts the cache under a file, which only means that there is none.
        roots.retain(|root| root.is_dir());
        match roots.iter().find(|root| files::is_inside(place, root)) {
            Some(root) => Err(Error::Input(msg!(
                "error.readable",
                path = place.display(),
                root = root.display()
            ))),
            None => Ok(()),
        }
    }

    pub fn run(&self, exercise: &Exercise, source: &Source, locale: Locale) -> Result<Runs> {
        let say_missing = |key| {
            let key = if exercise.returns == Returns::Text { "build.silent" } else { key };
            Failure::from(problem::plain(
                locale,
                &msg!(key, signature = problem::signature(source.language, exercise.returns)),
            ))
        };
        if source.text.trim().is_empty() {
            return Ok(Err(say_missing("build.empty")));
        }
        let runs = match self.build(exercise, source, locale)? {
            Ok(program) => self.run_program(&program, exercise, source, locale)?,
            Err(failure) => Err(failure),
        };
        let did_nothing = |seen: &Observation| {
            seen.form == Form::Program && seen.ending == Ending::Left(0) && seen.steps.is_empty()
        };
        Ok(match runs {
            Ok(seen) if seen.iter().all(did_nothing) => Err(say_missing("build.no-solve")),
            Ok(seen) => Ok(seen),
            // One pasted character causes many errors, and they would only distract.
            Err(failure) => Err(problem::pasted_character(locale, source, &failure.problems)
                .map_or(failure, Failure::from)),
        })
    }

    fn build(
        &self,
        exercise: &Exercise,
        source: &Source,
        locale: Locale,
    ) -> Result<std::result::Result<Program, Failure>> {
        match source.language {
            Language::Rust => rust::build(self.compiler()?, exercise, source, locale),
            Language::Python => {
                python::prepare(self.toolchain(Language::Python)?, exercise, source).map(Ok)
            }
        }
    }

    /// A program that does not even start is the learner's doing only if an empty one starts.
    fn run_program(
        &self,
        program: &Program,
        exercise: &Exercise,
        source: &Source,
        locale: Locale,
    ) -> Result<Runs> {
        let sandbox = &self.sandbox;
        let own = Cases { sandbox, program, exercise, source };
        match own.run(self.lanes) {
            Ok(Ok(seen)) if seen[0].form == Form::Unstarted => {}
            Err(Error::Host(_)) => {}
            runs => return runs,
        }
        let empty = Source { text: String::new(), ..source.clone() };
        let started = match self.build(exercise, &empty, locale)? {
            Ok(program) => Cases { program: &program, source: &empty, ..own }.run_one(0)?.ok(),
            Err(_) => None,
        };
        if started.as_ref().is_none_or(|seen| seen.form == Form::Unstarted) {
            let said = started.map(|seen| format!("{:?} {}", seen.ending, seen.printed.trim()));
            return Err(Error::Host(msg!("error.launch", cause = said.unwrap_or_default())));
        }
        match own.run(self.lanes) {
            Err(Error::Host(_)) => Ok(Err(Failure {
                problems: vec![problem::plain(locale, &msg!("build.link"))],
                repeatable: false,
            })),
            runs => runs,
        }
    }
}
