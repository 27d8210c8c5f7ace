//! Runs a compiler, contained.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::process::WALL_FACTOR;
use super::toolchain::{Toolchain, for_this_system};
use crate::exec::{End, Output};
use crate::sandbox::{self, Job, Policy, Role, Sandbox};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::{files, text};

/// Where a linker comes from.
pub const LINKER: &str = for_this_system([
    "`sudo apt install build-essential`",
    "`xcode-select --install`",
    "Visual Studio Build Tools (C++), https://visualstudio.microsoft.com/downloads/",
]);
/// Our own builds are small. This bound is only for a host that hangs.
const OUR_BUILD_SECONDS: u64 = 60;
const MEMORY_BYTES: u64 = 1 << 30;
const STACK_BYTES: u64 = 8 << 20;
/// So much is read from each end of what a compiler says.
const SAID_BYTES: usize = 1 << 20;
const SUMMARY_COLUMNS: usize = 600;

#[derive(Clone, Debug)]
pub struct Tool {
    pub sandbox: Sandbox,
    pub program: PathBuf,
    /// Besides its build folder and the system's programs and libraries.
    pub readable: Vec<PathBuf>,
    /// Where it finds the programs that it starts, ahead of the system's folders.
    pub helpers: Option<PathBuf>,
    /// What it needs of the environment in order to start.
    pub env: Vec<(String, String)>,
    /// The most that it may print. It may write a file that large too.
    pub output_bytes: u64,
    /// Makes a line of what it says when a build of our own fails.
    pub summary: fn(&[u8]) -> String,
}

impl Tool {
    pub fn new(sandbox: Sandbox, toolchain: &Toolchain) -> Self {
        Self {
            sandbox,
            program: toolchain.program.clone(),
            readable: toolchain.roots.clone(),
            helpers: None,
            env: toolchain.env.clone(),
            output_bytes: 8 << 20,
            summary: text::from_bytes,
        }
    }

    #[tracing::instrument(level = "debug", name = "tool", skip_all, fields(name = ?self.program.file_name().unwrap_or_default()))]
    pub fn run(&self, folder: &Path, args: Vec<OsString>, seconds: u64) -> Result<Output> {
        Ok(self.sandbox.run(&self.job(folder, args, seconds))?.output(SAID_BYTES))
    }

    pub fn job(&self, folder: &Path, args: Vec<OsString>, seconds: u64) -> Job {
        let folders =
            self.helpers.as_deref().into_iter().chain(["/usr/bin", "/bin"].map(Path::new));
        let mut env = vec![
            ("PATH".into(), std::env::join_paths(folders).unwrap_or_default()),
            ("LC_ALL".into(), "C.UTF-8".into()),
        ];
        env.extend(["TMPDIR", "TMP"].map(|name| (name.into(), folder.into())));
        env.extend(self.env.iter().map(|(name, value)| (name.into(), value.into())));
        Job {
            program: self.program.clone(),
            args,
            env,
            folder: folder.into(),
            stdin: Vec::new(),
            pipes: None,
            policy: Policy {
                role: Role::Compiler,
                readable: [sandbox::system_paths(Role::Compiler), self.readable.clone()].concat(),
                writable: vec![folder.into(), "/dev/null".into()],
                cpu_seconds: seconds,
                wall: Duration::from_secs(seconds * WALL_FACTOR),
                memory_bytes: MEMORY_BYTES,
                stack_bytes: STACK_BYTES,
                output_bytes: self.output_bytes,
                threads: u64::MAX,
            },
        }
    }

    /// Builds sources of our own in a new folder. A failure is the host's.
    pub fn build_ours(&self, sources: &[(&str, &str)], args: Vec<OsString>) -> Result<TempDir> {
        let folder = files::temporary_folder()?;
        for (file, text) in sources {
            fs::write(folder.path().join(file), text).map_err(Error::host)?;
        }
        let outcome = self.run(folder.path(), args, OUR_BUILD_SECONDS)?;
        if outcome.end == End::Exited(0) {
            return Ok(folder);
        }
        files::check_room(folder.path())?;
        let said = text::clip(&(self.summary)(&outcome.stderr), SUMMARY_COLUMNS);
        let cause = format!("{:?}: {said}", outcome.end);
        let name = self.program.file_name().unwrap_or_default().display();
        let problem = msg!("error.cannot-build", program = name, cause = cause, install = LINKER);
        Err(Error::Host(problem))
    }
}

pub fn arguments(words: &[&str]) -> Vec<OsString> {
    words.iter().map(Into::into).collect()
}
