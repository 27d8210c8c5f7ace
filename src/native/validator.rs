//! Builds a course's validator, and runs it as a judge would.
//!
//! It has to write its messages to files, so it is contained as a compiler is. It sees one case and one
//! output, in a folder of its own.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use tempfile::TempDir;

use super::python;
use super::tool::{Tool, arguments};
use super::toolchain::Toolchain;
use crate::course::validator::{Sources, Validator};
use crate::exec::python::RUN_VALIDATOR;
use crate::exec::{End, Output, Validated};
use crate::language::{self, Language};
use crate::sandbox::{Job, Sandbox};
use crate::support::cache::Cache;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::{files, text};

const ERROR_COLUMNS: usize = 300;

#[derive(Debug)]
pub struct Built {
    tool: Tool,
    /// Those that come before the validator's own.
    args: Vec<OsString>,
    _folder: TempDir,
}

pub fn language_of(validator: &Validator) -> &'static Language {
    match validator.sources {
        Sources::Cpp(_) => &language::cpp::CPP,
        Sources::C(_) => &language::c::C,
        Sources::Python(_) => language::PYTHON,
    }
}

impl Built {
    pub fn new(
        validator: &Validator,
        toolchain: &Toolchain,
        sandbox: Sandbox,
        cache: &Cache,
    ) -> Result<Self> {
        let folder = files::temporary_folder()?;
        for (name, text) in &validator.files {
            fs::write(folder.path().join(name), text).map_err(Error::host)?;
        }
        let mut tool = Tool::new(sandbox, toolchain);
        tool.helpers = Some(files::folder_of(&toolchain.program).to_owned());
        let mut args = Vec::new();
        match &validator.sources {
            Sources::Python(main) => {
                let command = python::interpreter(toolchain, &["-c", RUN_VALIDATOR]);
                args = [command.args, vec![folder.path().join(main).into()]].concat();
                tool.env.push(("PYTHONUTF8".into(), "1".into()));
            }
            Sources::Cpp(sources) | Sources::C(sources) => {
                let name = format!("validator{}", std::env::consts::EXE_SUFFIX);
                let key = Cache::key(&("validator", &validator.files, toolchain.identity()));
                let compile = || compile(&tool, validator, sources, &folder.path().join(&name));
                let program = cache.bytes_or(&key, compile)?;
                tool.program = folder.path().join(name);
                write_program(&tool.program, &program).map_err(Error::host)?;
            }
        }
        tool.readable.push(folder.path().to_owned());
        Ok(Self { tool, args, _folder: folder })
    }

    #[tracing::instrument(level = "debug", name = "validator", skip_all)]
    pub fn run(&self, validator: &Validator, texts: &Validated) -> Result<Output> {
        let folder = files::temporary_folder()?;
        for (name, text) in texts.files() {
            fs::write(folder.path().join(name), text).map_err(Error::host)?;
        }
        let feedback = folder.path().join(Validated::FEEDBACK);
        fs::create_dir(&feedback).map_err(Error::host)?;

        let args = [self.args.clone(), arguments(&texts.args(validator))].concat();
        let job = self.tool.job(folder.path(), args, Validated::SECONDS);
        let job = Job { stdin: texts.output.to_vec(), ..job };
        let output = self.tool.sandbox.run(&job)?.output(Validated::MESSAGE_BYTES);
        let written = |name: &&str| message_in(&feedback.join(name), folder.path());
        let channel = Validated::MESSAGE_FILES.iter().find_map(written).unwrap_or_default();
        Ok(Output { channel, ..output })
    }
}

fn compile(tool: &Tool, validator: &Validator, sources: &[String], to: &Path) -> Result<Vec<u8>> {
    let sources = sources.iter().map(|name| format!("./{name}").into());
    let mut args = Vec::from_iter(sources);
    args.extend(arguments(&["-O2", "-w", "-s", "-lm", "-o"]).into_iter().chain([to.into()]));
    let outcome = tool.run(files::folder_of(to), args, Validated::SECONDS)?;
    if outcome.end == End::Exited(0) {
        return plain_file(to, files::folder_of(to)).and_then(read_all).map_err(Error::host);
    }
    let said = text::from_bytes(&outcome.stderr);
    let error = said.lines().find(|line| line.contains("error")).unwrap_or(&said);
    let problem = msg!("validator.not-built", message = text::clip(error, ERROR_COLUMNS));
    Err(Error::Spec { place: validator.path.clone(), problem })
}

fn read_all(mut file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).map(|_| bytes)
}

/// A job may have left a link to a file that it could not read itself, or a pipe that never ends.
fn plain_file(path: &Path, folder: &Path) -> io::Result<fs::File> {
    if !(path.is_file() && files::is_inside(path, folder)) {
        return Err(io::ErrorKind::NotFound.into());
    }
    fs::File::open(path)
}

fn message_in(path: &Path, folder: &Path) -> Option<Vec<u8>> {
    let message =
        read_all(plain_file(path, folder).ok()?.take(Validated::MESSAGE_BYTES as u64)).ok()?;
    (!message.trim_ascii().is_empty()).then_some(message)
}

/// One that has just been compiled is there already.
fn write_program(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.exists() {
        return Ok(());
    }
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o700);
    let mut file = options.write(true).create_new(true).open(path)?;
    file.write_all(bytes)?;
    // A job that another thread is starting may still hold the file open, and it could then not be
    // run. The second lock waits for that. Some file systems have no locks.
    if file.lock().is_ok() {
        drop(file);
        fs::File::open(path)?.lock_shared()?;
    }
    Ok(())
}
