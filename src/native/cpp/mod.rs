//! The toolchains of C++ and of C, which are built by the same steps.

mod build;
mod c_call;
mod compiler;
mod diagnostics;
mod flavour;
mod habits;
mod linking;
mod scaffolding;
mod units;
mod unset;
mod warnings;

use std::path::{Path, PathBuf};

use compiler::Compiler;

use super::builder::Backend;
use super::toolchain::{self, Search, Toolchain};
use crate::language;
use crate::support::catalogue::{Msg, msg};
use crate::support::error::{Error, Result};

pub static CPP: Backend = Backend {
    language: &language::cpp::CPP,
    search: || search("C++", &["g++", "clang++", "c++"]),
    builder: |host| Ok(Box::new(Compiler::new(host, &flavour::CPP)?)),
};

pub static C: Backend = Backend {
    language: &language::c::C,
    search: || search("C", &["gcc", "clang", "cc"]),
    builder: |host| Ok(Box::new(Compiler::new(host, &flavour::C)?)),
};

fn search(language: &str, names @ [gcc, clang, _]: &'static [&str; 3]) -> Search {
    let keys = ["missing.compiler-linux", "missing.compiler-macos", "missing.compiler-windows"];
    let key = toolchain::for_this_system(keys);
    let missing = msg!(key, language = language, gcc = gcc, clang = clang);
    Search { names, missing, oldest: (8, 0), choosers: &[], setting: PathBuf::new(), ask }
}

fn ask(found: &Path, missing: &Msg) -> Result<Toolchain> {
    // ccache cannot write its store while contained. The real compiler is further along PATH.
    if found.canonicalize().is_ok_and(|real| real.ends_with("ccache")) {
        return Err(Error::Host(missing.clone()));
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
