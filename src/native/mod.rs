//! Builds and runs code on this host, with its toolchains and in its sandbox.

mod builder;
mod cpp;
mod java;
mod process;
mod python;
mod rust;
mod standards;
#[cfg(test)]
mod tests;
mod tool;
mod toolchain;
mod validator;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use builder::{Backend, Builder, Host};
use process::Processes;
use toolchain::Toolchain;
use tracing::Level;

use crate::course::Course;
use crate::course::validator::Validator;
use crate::exec::{
    Attempt, BuildRequest, Executor, Input, Output, Program, Setup, Validated, Version,
};
use crate::language::{self, Language};
use crate::model::failure::Complaint;
use crate::model::report::Protections;
use crate::sandbox::{self, Hidden, Role, Sandbox};
use crate::support::cache::{self, Cache};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::files;

static BACKENDS: [&Backend; language::ALL.len()] =
    [&rust::RUST, &python::PYTHON, &cpp::CPP, &java::JAVA, &cpp::C];

#[derive(Debug)]
pub struct Native {
    pub cache: Cache,
    /// How many runs of one submission are under way at a time.
    pub lanes: usize,
    sandbox: Sandbox,
    course: Option<PathBuf>,
    tools: Vec<Tools>,
    /// By their paths.
    validators: Mutex<HashMap<String, Arc<validator::Built>>>,
}

/// Each is made when it is first needed.
#[derive(Debug)]
struct Tools {
    backend: &'static Backend,
    toolchain: OnceLock<Result<Toolchain>>,
    builder: OnceLock<Result<Box<dyn Builder>>>,
}

impl Native {
    pub fn new(course: &Course, cache: Cache, lanes: usize) -> Self {
        let tools =
            |backend| Tools { backend, toolchain: OnceLock::new(), builder: OnceLock::new() };
        let course = course.origin.folder().map(Path::to_owned);
        let (tools, validators) = (BACKENDS.map(tools).into(), Mutex::default());
        Self { cache, lanes, sandbox: Sandbox::detect(), course, tools, validators }
    }

    /// Keeps the course's secrets from a stranger's code until the result is dropped, or refuses.
    pub fn hide(&mut self, course: &Course) -> Result<Hidden> {
        let (false, Some(folder)) = (self.protections().are_complete(), course.secret_folder())
        else {
            return Ok(Hidden::default());
        };
        // Through `/proc`, a visible case could read a hidden one that ran beside it.
        self.lanes = 1;
        let is_needed = self.build_folders().any(|place| files::is_inside(&place, folder));
        let hidden = if is_needed { None } else { self.sandbox.hide(folder) };
        hidden.ok_or_else(|| Error::Host(msg!("error.open-course", course = folder.display())))
    }

    /// Jobs read what is built for them in these.
    fn build_folders(&self) -> impl Iterator<Item = PathBuf> {
        self.cache.root().map(Path::to_owned).into_iter().chain([std::env::temp_dir()])
    }

    fn tools(&self, language: &'static Language) -> &Tools {
        let found = self.tools.iter().find(|tools| tools.backend.language == language);
        found.unwrap_or_else(|| unreachable!("every language has a backend"))
    }

    fn toolchain(&self, language: &'static Language) -> Result<&Toolchain> {
        let Tools { backend, toolchain, .. } = self.tools(language);
        let find = || Toolchain::find(language.name, (backend.search)(), &self.cache);
        toolchain.get_or_init(find).as_ref().map_err(Clone::clone)
    }

    fn built(&self, validator: &Validator) -> Result<Arc<validator::Built>> {
        let mut all = self.validators.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(built) = all.get(&validator.path) {
            return Ok(built.clone());
        }
        let toolchain = self.toolchain(validator::language_of(validator))?;
        let built = validator::Built::new(validator, toolchain, self.sandbox, &self.cache)?;
        Ok(all.entry(validator.path.clone()).or_insert(Arc::new(built)).clone())
    }

    fn builder(&self, language: &'static Language) -> Result<&dyn Builder> {
        let Tools { backend, builder, .. } = self.tools(language);
        let make = || {
            for place in self.course.iter().cloned().chain(self.build_folders()) {
                self.keep_private(language, &place)?;
            }
            let toolchain = self.toolchain(language)?.clone();
            (backend.builder)(Host { toolchain, sandbox: self.sandbox, cache: &self.cache })
        };
        builder.get_or_init(make).as_deref().map_err(Clone::clone)
    }
}

impl Executor for Native {
    fn version(&self, language: &'static Language) -> Result<Version> {
        let Toolchain { version, program, .. } = self.toolchain(language)?;
        Ok(Version { name: version.clone(), stamp: cache::stamp(program) })
    }

    fn protections(&self) -> Protections {
        self.sandbox.protections
    }

    /// Code can read whatever its toolchain has to.
    fn keep_private(&self, language: &'static Language, place: &Path) -> Result<()> {
        let mut roots: Vec<PathBuf> = sandbox::system_paths(Role::Compiler);
        roots.extend(self.toolchain(language)?.roots.iter().cloned());
        // `HOME=/dev/null` puts the cache under a file, which only means that there is none.
        roots.retain(|root| root.is_dir());
        let Some(root) = roots.iter().find(|root| files::is_inside(place, root)) else {
            return Ok(());
        };
        Err(Error::Input(msg!("error.readable", path = place.display(), root = root.display())))
    }

    #[tracing::instrument(level = "debug", skip_all, fields(purpose = ?request.purpose))]
    fn build(&self, request: &BuildRequest) -> Attempt<Program> {
        let builder = self.builder(request.language)?;
        let mut folder = files::temporary_folder()?;
        folder.disable_cleanup(tracing::enabled!(Level::TRACE));
        tracing::trace!(folder = ?folder.path(), "the instrumented source is kept");
        builder::supply(request, folder.path())?;
        let built = builder.build(request, folder.path())?;
        let Self { sandbox, lanes, .. } = *self;
        Ok(built.map(|(build, command)| {
            let (series, resident) = Default::default();
            let processes = Processes { command, sandbox, lanes, series, resident, folder };
            Program { build, executable: Box::new(processes) }
        }))
    }

    fn warnings(&self, request: &BuildRequest) -> Result<Vec<Complaint>> {
        let folder = files::temporary_folder()?;
        builder::supply(request, folder.path())?;
        self.builder(request.language)?.warnings(request, folder.path())
    }

    fn run_rules(&self, host: &str, text: &str, setup: &Setup, input: &Input) -> Result<Output> {
        let command = python::interpreter(self.toolchain(language::PYTHON)?, &["-c", host]);
        let folder = files::temporary_folder()?;
        std::fs::write(folder.path().join("rules.txt"), text).map_err(Error::host)?;
        Ok(self.sandbox.run(&command.job(folder.path(), setup, input)?)?.output(input.kept_bytes))
    }

    fn validate(&self, validator: &Validator, texts: &Validated) -> Result<Output> {
        self.built(validator)?.run(validator, texts)
    }
}
