//! Finds the real compilers and interpreters.
//!
//! The ones on PATH are often proxies, which are slow and obey a `rust-toolchain.toml` or
//! `.python-version` beside the submission. They are asked once, from the root folder.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde::{Deserialize, Serialize};

use crate::support::cache::{Cache, stamp};
use crate::support::catalogue::{Msg, msg};
use crate::support::error::{Error, Result};

/// How one language's toolchain is found.
pub struct Recipe {
    /// The names that it may have on PATH, the likeliest first.
    pub names: &'static [&'static str],
    /// What to say if there is none.
    pub missing: Msg,
    pub oldest: (u32, u32),
    /// The environment variables by which a version manager chooses.
    pub choosers: &'static [&'static str],
    /// The file in which it keeps its default.
    pub setting: PathBuf,
    /// Asks the program on PATH for the real one.
    pub ask: fn(&Path) -> Result<Toolchain>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Toolchain {
    pub program: PathBuf,
    pub version: String,
    /// What the toolchain reads of itself.
    pub roots: Vec<PathBuf>,
    /// The folder of the standard library.
    pub library: PathBuf,
    /// The files whose change means an upgrade or another default, and how they were.
    stamps: Vec<(PathBuf, String)>,
}

impl Toolchain {
    pub fn new(program: PathBuf, version: String, roots: Vec<PathBuf>, library: PathBuf) -> Self {
        Self { program, version, roots, library, stamps: Vec::new() }
    }

    pub fn find(recipe: Recipe, cache: &Cache) -> Result<Self> {
        let found = recipe.names.iter().find_map(|name| on_path(name));
        let found = found.ok_or(Error::Host(recipe.missing))?;
        let choosers = ["PATH", "HOME"].iter().chain(recipe.choosers);
        let chosen: Vec<_> = choosers.map(|name| env::var(name).ok()).collect();
        let key = Cache::key(&("toolchain", found.to_string_lossy(), chosen));
        let current = |known: &Self| known.stamps.iter().all(|(path, was)| stamp(path) == *was);
        if let Some(known) = cache.get(&key).filter(current) {
            return Ok(known);
        }

        let (mut toolchain, oldest) = ((recipe.ask)(&found)?, recipe.oldest);
        if release(&toolchain.version).is_some_and(|release| release < oldest) {
            let oldest = format!("{}.{}", oldest.0, oldest.1);
            return Err(Error::Host(msg!(
                "error.old-toolchain",
                found = toolchain.version,
                oldest = oldest
            )));
        }
        let watched = [found, toolchain.program.clone(), toolchain.library.clone(), recipe.setting];
        toolchain.stamps = watched.map(|path| (path.clone(), stamp(&path))).into();
        cache.put(&key, &toolchain);
        Ok(toolchain)
    }

    /// What tells this toolchain's results from another's.
    pub fn identity(&self) -> (&str, String) {
        (&self.version, stamp(&self.program))
    }
}

/// The first program of this name on PATH. A relative entry would be the learner's folder.
pub fn on_path(name: &str) -> Option<PathBuf> {
    which::which_all_global(name).ok()?.find(|program| program.is_absolute())
}

/// A version manager's `file`: in the folder that `variable` names, or else under the home folder.
pub fn setting(variable: &str, under_home: &str, file: &str) -> PathBuf {
    let home = || env::home_dir().unwrap_or_default().join(under_home);
    env::var_os(variable).map_or_else(home, PathBuf::from).join(file)
}

fn release(version: &str) -> Option<(u32, u32)> {
    let mut numbers = version.split(' ').nth(1)?.split('.').map(|number| number.parse().ok());
    Some((numbers.next()??, numbers.next()??))
}

/// The first `N` lines that the program prints.
pub fn ask<const N: usize>(program: &Path, args: &[&str]) -> Result<[String; N]> {
    let broken = |cause: &str| {
        Error::Host(msg!(
            "error.broken-toolchain",
            program = program.display(),
            cause = cause.trim()
        ))
    };
    let root = program.ancestors().last().unwrap_or(program);
    let output = Command::new(program).args(args).current_dir(root).stdin(Stdio::null()).output();
    let output = output.map_err(|cause| broken(&cause.to_string()))?;
    let text = String::from_utf8_lossy(&output.stdout);
    let lines: Vec<_> = text.lines().take(N).map(str::to_owned).collect();
    let lines = lines.try_into().ok().filter(|_| output.status.success());
    lines.ok_or_else(|| broken(&String::from_utf8_lossy(&output.stderr)))
}
