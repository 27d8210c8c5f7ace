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

/// Of three things, one for each of Linux, macOS and Windows, the one for this system.
pub const fn for_this_system<T: Copy>([linux, macos, windows]: [T; 3]) -> T {
    match (cfg!(target_os = "macos"), cfg!(windows)) {
        (true, _) => macos,
        (_, true) => windows,
        _ => linux,
    }
}

/// How one language's toolchain is found.
pub struct Search {
    /// The names that it may have on PATH, the likeliest first.
    pub names: &'static [&'static str],
    /// What to say if there is none.
    pub missing: Msg,
    pub oldest: (u32, u32),
    /// The environment variables by which a version manager chooses.
    pub choosers: &'static [&'static str],
    /// The file in which it keeps its default.
    pub setting: PathBuf,
    /// Asks the program on PATH for the real one. It is given `missing`.
    pub ask: fn(&Path, &Msg) -> Result<Toolchain>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Toolchain {
    pub program: PathBuf,
    pub version: String,
    /// What the toolchain reads of itself.
    pub roots: Vec<PathBuf>,
    /// The folder of the standard library.
    pub library: PathBuf,
    /// What it needs of the environment in order to start.
    pub env: Vec<(String, String)>,
    /// The files whose change means an upgrade or another default, and how they were.
    stamps: Vec<(PathBuf, String)>,
}

impl Toolchain {
    pub fn new(program: PathBuf, version: String, roots: Vec<PathBuf>, library: PathBuf) -> Self {
        Self { program, version, roots, library, env: Vec::new(), stamps: Vec::new() }
    }

    /// A variable such as `GRADE_PYTHON` names the one program to use for that `language`.
    pub fn find(language: &str, search: Search, cache: &Cache) -> Result<Self> {
        let named = env::var_os(format!("GRADE_{}", language.to_uppercase())).map(PathBuf::from);
        let candidates = match named {
            Some(program) if program.is_absolute() => vec![program],
            _ => on_path(search.names),
        };
        let choosers = ["PATH", "HOME"].iter().chain(search.choosers);
        let chosen: Vec<_> = choosers.map(|name| env::var(name).ok()).collect();
        let key = Cache::key(&("toolchain", format!("{candidates:?}"), chosen));
        let current = |known: &Self| known.stamps.iter().all(|(path, was)| stamp(path) == *was);
        if let Some(known) = cache.get(&key).filter(current) {
            return Ok(known);
        }

        let mut toolchain =
            first_that_works(&candidates, &search.missing, |found| Self::ask(found, &search))?;
        let installed = [toolchain.program.clone(), toolchain.library.clone(), search.setting];
        let watched = candidates.into_iter().chain(installed);
        toolchain.stamps = watched.map(|path| (path.clone(), stamp(&path))).collect();
        cache.put(&key, &toolchain);
        Ok(toolchain)
    }

    fn ask(found: &Path, search: &Search) -> Result<Self> {
        let (toolchain, oldest) = ((search.ask)(found, &search.missing)?, search.oldest);
        if toolchain.release().is_some_and(|release| release < oldest) {
            let oldest = format!("{}.{}", oldest.0, oldest.1);
            return Err(Error::Host(msg!(
                "error.old-toolchain",
                found = toolchain.version,
                oldest = oldest
            )));
        }
        Ok(toolchain)
    }

    /// The first two numbers of its version.
    pub fn release(&self) -> Option<(u32, u32)> {
        let mut numbers =
            self.version.split(' ').nth(1)?.split('.').map(|number| number.parse().ok());
        Some((numbers.next()??, numbers.next()??))
    }

    /// What tells this toolchain's results from another's.
    pub fn identity(&self) -> (&str, String) {
        (&self.version, stamp(&self.program))
    }
}

/// Every program on PATH with one of these names. A relative entry would be the learner's folder.
pub fn on_path(names: &[&str]) -> Vec<PathBuf> {
    let found = names.iter().flat_map(|name| which::which_all_global(name).into_iter().flatten());
    found.filter(|program| program.is_absolute()).collect()
}

/// What `attempt` makes of the first candidate that works, or else the first one's error.
pub fn first_that_works<T>(
    candidates: &[PathBuf],
    missing: &Msg,
    mut attempt: impl FnMut(&Path) -> Result<T>,
) -> Result<T> {
    let mut first_error = None;
    for candidate in candidates {
        match attempt(candidate) {
            Err(error @ (Error::Host(_) | Error::Launch(_))) => {
                first_error = first_error.or(Some(error));
            }
            outcome => return outcome,
        }
    }
    Err(first_error.unwrap_or_else(|| Error::Host(missing.clone())))
}

/// What a C or C++ compiler reads of itself, where it is installed apart from the system.
pub fn compiler_parts(driver: &Path) -> Vec<PathBuf> {
    let Ok(real) = driver.canonicalize() else { return Vec::new() };
    let prefix = real.ancestors().nth(2).unwrap_or(&real);
    let mut parts =
        ["lib/gcc", "lib/clang", "lib64", "libexec/gcc"].map(|part| prefix.join(part)).to_vec();
    if prefix.join("conda-meta").is_dir() {
        // Conda's has its own linker and libraries, and a system's root under its target's name.
        let sysroot = format!("{}-conda-linux-gnu", env::consts::ARCH);
        parts.extend(["bin", "lib", "include", &sysroot].map(|part| prefix.join(part)));
    }
    parts.push(real);
    parts
}

/// A version manager's `file`: in the folder that `variable` names, or else under the home folder.
pub fn setting(variable: &str, under_home: &str, file: &str) -> PathBuf {
    let home = || env::home_dir().unwrap_or_default().join(under_home);
    env::var_os(variable).map_or_else(home, PathBuf::from).join(file)
}

/// The first `N` lines that the program prints. All but the first may be empty.
pub fn ask<const N: usize>(program: &Path, args: &[&str]) -> Result<[String; N]> {
    let (printed, errors) = run(program, args)?;
    if printed.trim().is_empty() {
        return Err(broken(program, &errors));
    }
    let mut lines = printed.lines();
    Ok(std::array::from_fn(|_| lines.next().unwrap_or_default().to_owned()))
}

/// What the program prints, on both its streams.
pub fn all_said(program: &Path, args: &[&str]) -> Result<String> {
    run(program, args).map(|(printed, errors)| printed + &errors)
}

fn broken(program: &Path, cause: &str) -> Error {
    Error::Host(msg!("error.broken-toolchain", program = program.display(), cause = cause.trim()))
}

fn run(program: &Path, args: &[&str]) -> Result<(String, String)> {
    let root = program.ancestors().last().unwrap_or(program);
    let output = Command::new(program).args(args).current_dir(root).stdin(Stdio::null()).output();
    let output = output.map_err(|cause| broken(program, &cause.to_string()))?;
    let [printed, errors] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes).into_owned());
    if output.status.success() { Ok((printed, errors)) } else { Err(broken(program, &errors)) }
}
