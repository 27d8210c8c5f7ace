//! Rust's toolchain.

mod build;
mod compiler;
mod diagnostics;
mod layout;
mod linker;
mod scaffolding;

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use super::builder::Backend;
use super::toolchain::{self, Search, Toolchain};
use crate::language;
use crate::support::catalogue::{Msg, msg};
use crate::support::error::Result;

pub static RUST: Backend = Backend {
    language: &language::rust::RUST,
    search: || Search {
        names: &["rustc"],
        missing: msg!("missing.rust"),
        oldest: (1, 82),
        choosers: &["RUSTUP_HOME", "RUSTUP_TOOLCHAIN"],
        setting: toolchain::setting("RUSTUP_HOME", ".rustup", "settings.toml"),
        ask,
    },
    builder: |host| Ok(Box::new(compiler::Compiler::new(host)?)),
};

fn ask(found: &Path, _: &Msg) -> Result<Toolchain> {
    let [sysroot, library] =
        toolchain::ask(found, &["--print", "sysroot", "--print", "target-libdir"])?;
    let sysroot = PathBuf::from(sysroot);
    let real = sysroot.join("bin").join(format!("rustc{EXE_SUFFIX}"));
    let program = if real.is_file() { real } else { found.to_owned() };
    let [version] = toolchain::ask(&program, &["--version"])?;
    let roots = vec![program.clone(), sysroot.join("bin"), sysroot.join("lib")];
    Ok(Toolchain::new(program, version, roots, library.into()))
}
