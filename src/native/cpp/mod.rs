//! The toolchains of C++ and of C, which are built by the same steps.

mod build;
mod compiler;
mod diagnostics;
mod flavour;
mod habits;
mod linking;
mod scaffolding;
mod units;
mod unset;

use std::path::{Path, PathBuf};

use compiler::Compiler;

use super::builder::Backend;
use super::toolchain::{self, Search, Toolchain};
use crate::language;
use crate::support::catalogue::{Msg, msg};
use crate::support::error::{Error, Result};

pub static CPP: Backend = Backend {
    language: &language::cpp::CPP,
    search: || Search {
        names: &["g++", "clang++", "c++"],
        missing: missing("C++", ["g++", "clang++"]),
        oldest: (8, 0),
        choosers: &[],
        setting: PathBuf::new(),
        ask: |found| ask(found, missing("C++", ["g++", "clang++"])),
    },
    builder: |host| Ok(Box::new(Compiler::new(host, &flavour::CPP)?)),
};

pub static C: Backend = Backend {
    language: &language::c::C,
    search: || Search {
        names: &["gcc", "clang", "cc"],
        missing: missing("C", ["gcc", "clang"]),
        oldest: (8, 0),
        choosers: &[],
        setting: PathBuf::new(),
        ask: |found| ask(found, missing("C", ["gcc", "clang"])),
    },
    builder: |host| Ok(Box::new(Compiler::new(host, &flavour::C)?)),
};

/// What to say where neither of a language's compilers is found.
fn missing(language: &str, [gcc, clang]: [&str; 2]) -> Msg {
    let keys = ["missing.compiler-linux", "missing.compiler-macos", "missing.compiler-windows"];
    msg!(toolchain::for_this_system(keys), language = language, gcc = gcc, clang = clang)
}

fn ask(found: &Path, missing: Msg) -> Result<Toolchain> {
    // ccache cannot write its store while contained. The real compiler is further along PATH.
    if found.canonicalize().is_ok_and(|real| real.ends_with("ccache")) {
        return Err(Error::Host(missing));
    }
    let [banner] = toolchain::ask(found, &["--version"])?;
    let is_number = |word: &&str| {
        word.split('.').take(2).filter(|part| part.parse::<u32>().is_ok()).count() == 2
    };
    let name = found.file_name().unwrap_or_default().display();
    let version = format!("{name} {}", banner.split(' ').rfind(is_number).unwrap_or_default());
    let mut roots = toolchain::compiler_parts(found);
    roots.extend(["/usr/include", "/usr/local/include"].map(PathBuf::from));
    Ok(Toolchain::new(found.to_owned(), version, roots, PathBuf::new()))
}
