//! Finds the real `rustc` and `python3`.
//!
//! The ones on PATH are often proxies, which are slow and obey a `rust-toolchain.toml` or
//! `.python-version` beside the submission. They are asked once, from the root folder.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde::{Deserialize, Serialize};

use crate::language::source::Language;
use crate::support::cache::{Cache, stamp};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};

const OLDEST_RUST: (u32, u32) = (1, 82);
const OLDEST_PYTHON: (u32, u32) = (3, 8);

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
    pub fn find(language: Language, cache: &Cache) -> Result<Self> {
        let (names, missing): (&[&str], _) = match language {
            Language::Rust => (&["rustc"], "error.no-rustc"),
            Language::Python => (&["python3", "python"], "error.no-python"),
        };
        let found =
            names.iter().find_map(|name| on_path(name)).ok_or(Error::Host(msg!(missing)))?;
        let choosers =
            ["PATH", "HOME", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "PYENV_ROOT", "PYENV_VERSION"];
        let key = Cache::key(&(
            "toolchain",
            found.to_string_lossy(),
            choosers.map(|name| env::var(name).ok()),
        ));
        let current = |known: &Self| known.stamps.iter().all(|(path, was)| stamp(path) == *was);
        if let Some(known) = cache.get(&key).filter(current) {
            return Ok(known);
        }

        let (mut toolchain, oldest, defaults) = match language {
            Language::Rust => (
                ask_rustc(&found)?,
                OLDEST_RUST,
                setting("RUSTUP_HOME", ".rustup", "settings.toml"),
            ),
            Language::Python => {
                (ask_python(&found)?, OLDEST_PYTHON, setting("PYENV_ROOT", ".pyenv", "version"))
            }
        };
        if release(&toolchain.version).is_some_and(|release| release < oldest) {
            let oldest = format!("{}.{}", oldest.0, oldest.1);
            return Err(Error::Host(msg!(
                "error.old-toolchain",
                found = toolchain.version,
                oldest = oldest
            )));
        }
        let watched = [found, toolchain.program.clone(), toolchain.library.clone(), defaults];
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

fn setting(variable: &str, under_home: &str, file: &str) -> PathBuf {
    let home = || env::home_dir().unwrap_or_default().join(under_home);
    env::var_os(variable).map_or_else(home, PathBuf::from).join(file)
}

fn release(version: &str) -> Option<(u32, u32)> {
    let mut numbers = version.split(' ').nth(1)?.split('.').map(|number| number.parse().ok());
    Some((numbers.next()??, numbers.next()??))
}

/// The first `N` lines that the program prints.
fn ask<const N: usize>(program: &Path, args: &[&str]) -> Result<[String; N]> {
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

fn ask_rustc(found: &Path) -> Result<Toolchain> {
    let [sysroot, library] = ask(found, &["--print", "sysroot", "--print", "target-libdir"])?;
    let sysroot = PathBuf::from(sysroot);
    let real = sysroot.join("bin").join(format!("rustc{}", env::consts::EXE_SUFFIX));
    let program = if real.is_file() { real } else { found.to_owned() };
    let [version] = ask(&program, &["--version"])?;
    let roots = vec![program.clone(), sysroot.join("bin"), sysroot.join("lib")];
    Ok(Toolchain { program, version, roots, library: library.into(), stamps: Vec::new() })
}

fn ask_python(found: &Path) -> Result<Toolchain> {
    let question = include_str!("python/describe.py");
    let [version, program, prefix, library] =
        ask(found, &["-I", "-S", "-X", "utf8", "-c", question])?;
    let (program, library) = (PathBuf::from(program), PathBuf::from(library));
    let roots = vec![program.clone(), Path::new(&prefix).join("lib"), library.clone()];
    Ok(Toolchain { program, version, roots, library, stamps: Vec::new() })
}
