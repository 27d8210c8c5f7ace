//! Builds a submission and runs it on an exercise's cases. Nothing here is put into words.

mod aloud;
mod built;
mod cases;
mod mutant_runs;
mod rules;
mod values;
mod wire;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub use built::{Built, EntryMode};
use cases::Cases;
pub use mutant_runs::MutantRuns;

use crate::course::Exercise;
use crate::language::program::{Attempt, BuildRequest, Builder, Host, Purpose};
use crate::language::source::Source;
use crate::language::toolchain::Toolchain;
use crate::language::{self, Language};
use crate::model::failure::Failure;
use crate::model::observation::{Form, Recording};
use crate::model::part::Part;
use crate::sandbox::{self, Role, Sandbox, Series};
use crate::support::cache::Cache;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::syntax::Syntax;
use crate::syntax::outline::outline;

/// The toolchains of this host. Each is looked up when it is first needed.
#[derive(Debug)]
pub struct Runner {
    pub sandbox: Sandbox,
    pub cache: Cache,
    /// How many cases of one submission run at a time.
    pub lanes: usize,
    tools: Vec<Tools>,
}

#[derive(Debug)]
struct Tools {
    language: &'static dyn Language,
    toolchain: OnceLock<Result<Toolchain>>,
    builder: OnceLock<Result<Box<dyn Builder>>>,
}

/// A file's syntax, or the failure that it is past a limit.
pub fn parse(source: &Source) -> std::result::Result<Syntax<'_>, Failure> {
    let cells = Part::spans(&source.parts, &source.text).filter(|(part, _)| part.cell.is_some());
    let cells = Vec::from_iter(cells.map(|(_, span)| span));
    Syntax::parse_cells(&source.text, &cells, source.language.dialect()).map_err(Failure::Refused)
}

impl Runner {
    pub fn new(cache: Cache, lanes: usize) -> Self {
        let tools =
            |language| Tools { language, toolchain: OnceLock::new(), builder: OnceLock::new() };
        Self { sandbox: Sandbox::detect(), cache, lanes, tools: language::ALL.map(tools).into() }
    }

    fn tools(&self, language: &'static dyn Language) -> &Tools {
        let found = self.tools.iter().find(|tools| tools.language == language);
        found.unwrap_or_else(|| unreachable!("every language is in the registry"))
    }

    pub fn toolchain(&self, language: &'static dyn Language) -> Result<&Toolchain> {
        let find = || Toolchain::find(language.name(), language.recipe(), &self.cache);
        self.tools(language).toolchain.get_or_init(find).as_ref().map_err(Clone::clone)
    }

    fn builder(&self, language: &'static dyn Language) -> Result<&dyn Builder> {
        let toolchain = self.toolchain(language)?;
        let make = || {
            language.builder(Host {
                toolchain: toolchain.clone(),
                sandbox: self.sandbox,
                cache: &self.cache,
            })
        };
        self.tools(language).builder.get_or_init(make).as_deref().map_err(Clone::clone)
    }

    /// Refuses a place that learner code could read because its toolchain has to.
    pub fn keep_private(&self, language: &'static dyn Language, place: &Path) -> Result<()> {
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

    /// Builds a parsed file, with its probes if it can.
    pub fn build(&self, request: &BuildRequest, language: &'static dyn Language) -> Attempt<Built> {
        let program = self.builder(language)?.build(request)?;
        Ok(program.map(|mut program| {
            program.config.around_input = request.again.unwrap_or_default().around_input;
            Built { program, language }
        }))
    }

    /// Runs every case. A program that does not even start is the learner's doing only if an
    /// empty one starts.
    pub fn run(
        &self,
        built: &Built,
        exercise: &Exercise,
        entry_mode: EntryMode,
    ) -> Attempt<Vec<Recording>> {
        let cases = Cases { sandbox: &self.sandbox, program: &built.program, exercise, entry_mode };
        match cases.run(self.lanes) {
            Ok(Ok(runs)) if runs[0].seen.form == Form::Unstarted => {}
            Err(Error::Launch(_)) => {}
            runs => return runs,
        }
        self.check_start(exercise, built.language)?;
        match cases.run(self.lanes) {
            Err(Error::Launch(_)) => Ok(Err(Failure::NotLinked)),
            runs => runs,
        }
    }

    /// Runs the case at `index`, once more or for the first time.
    pub fn run_case(
        &self,
        built: &Built,
        exercise: &Exercise,
        entry_mode: EntryMode,
        index: usize,
    ) -> Attempt<Recording> {
        Cases { sandbox: &self.sandbox, program: &built.program, exercise, entry_mode }
            .run_one(index, &Series::default())
    }

    /// Fails unless an empty file of this language builds and starts.
    fn check_start(&self, exercise: &Exercise, language: &'static dyn Language) -> Result<()> {
        let syntax = Syntax::parse("", language.dialect()).map_err(|_| Error::host("no parser"))?;
        let request = BuildRequest {
            exercise,
            syntax: &syntax,
            outline: &outline(&syntax, &[], 1),
            parts: &[],
            probes: &[],
            again: None,
            purpose: Purpose::Watch,
        };
        let started = match self.build(&request, language)? {
            Ok(built) => self.run_case(&built, exercise, EntryMode::Program, 0)?.ok(),
            Err(_) => None,
        };
        match started.map(|run| run.seen) {
            Some(seen) if seen.form != Form::Unstarted => Ok(()),
            seen => {
                let said = seen.map(|seen| format!("{:?} {}", seen.ending, seen.printed.trim()));
                Err(Error::Launch(said.unwrap_or_default()))
            }
        }
    }
}
