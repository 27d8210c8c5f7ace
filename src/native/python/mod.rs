//! Python's toolchain.

mod build;

use std::path::{Path, PathBuf};

pub use build::interpreter;

use super::builder::Backend;
use super::toolchain::{self, Search, Toolchain};
use crate::language;
use crate::support::catalogue::{Msg, msg};
use crate::support::error::Result;

pub static PYTHON: Backend = Backend {
    language: &language::python::PYTHON,
    search: || Search {
        names: &["python3", "python", "py"],
        missing: msg!(toolchain::for_this_system([
            "missing.python-linux",
            "missing.python-macos",
            "missing.python-windows"
        ])),
        oldest: (3, 8),
        choosers: &["PYENV_ROOT", "PYENV_VERSION", "PYTHONHOME", "LD_LIBRARY_PATH"],
        setting: toolchain::setting("PYENV_ROOT", ".pyenv", "version"),
        ask,
    },
    builder: |host| Ok(Box::new(build::Interpreter::new(host)?)),
};

fn ask(found: &Path, _: &Msg) -> Result<Toolchain> {
    let question = include_str!("describe.py");
    let [version, program, prefix, library, loaded, searched, home] =
        toolchain::ask(found, &["-s", "-S", "-X", "utf8", "-c", question])?;
    let (program, library) = (PathBuf::from(program), PathBuf::from(library));
    let mut roots = vec![program.clone(), Path::new(&prefix).join("lib"), library.clone()];
    roots.extend(std::env::split_paths(&loaded).filter(|path| path.is_absolute()));
    let mut toolchain = Toolchain::new(program, version, roots, library);
    let needed = [("LD_LIBRARY_PATH", searched), ("PYTHONHOME", home)].into_iter();
    toolchain.env.extend(
        needed.filter(|(_, value)| !value.is_empty()).map(|(name, value)| (name.into(), value)),
    );
    Ok(toolchain)
}
