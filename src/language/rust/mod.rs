//! Rust.

mod build;
mod compiler;
mod diagnostics;
mod dialect;
mod errors;
mod layout;
mod linker;
mod modules;
mod mutants;
mod probes;
mod scaffolding;
mod vocabulary;

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use super::links::Links;
use super::program::{Builder, Host};
use super::toolchain::{self, Recipe, Toolchain};
use super::{CommonErrors, Items, Language};
use crate::course::Exercise;
use crate::model::answer::Returns;
use crate::model::outline::Entry;
use crate::support::catalogue::msg;
use crate::support::error::Result;
use crate::syntax::{Dialect, Syntax};

#[derive(Debug)]
pub struct Rust;

impl Language for Rust {
    fn name(&self) -> &'static str {
        "rust"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["rs"]
    }

    fn dialect(&self) -> &'static dyn Dialect {
        &dialect::RustSyntax
    }

    fn links(&self, file: &str, syntax: &Syntax) -> Links {
        modules::links(file, syntax)
    }

    fn counting(&self, entry: &Entry) -> Option<String> {
        let call = scaffolding::function(entry);
        Some(format!("fn solve(n: usize) -> usize {{ {call}(n as _).len() }}"))
    }

    fn common_errors(&self) -> CommonErrors {
        errors::COMMON
    }

    fn recipe(&self) -> Recipe {
        Recipe {
            names: &["rustc"],
            missing: msg!("missing.rust"),
            oldest: (1, 82),
            choosers: &["RUSTUP_HOME", "RUSTUP_TOOLCHAIN"],
            setting: toolchain::setting("RUSTUP_HOME", ".rustup", "settings.toml"),
            ask,
        }
    }

    fn builder(&self, host: Host) -> Result<Box<dyn Builder>> {
        Ok(Box::new(compiler::Compiler::new(host.toolchain, host.sandbox, host.cache)?))
    }

    fn signature(&self, name: &str, exercise: &Exercise) -> String {
        const TYPES: [&str; 4] = ["i64", "bool", "String", "Vec<T>"];
        let Some(interface) = &exercise.interface else {
            let answer =
                if exercise.returns == Returns::List { "Option<Vec<usize>>" } else { "u64" };
            return format!("fn {name}(n: usize) -> {answer}");
        };
        let parameters = interface.list(|name, kind| format!("{name}: {}", kind.spelled(TYPES)));
        let answer = interface.answer.spelled(TYPES);
        let answer = if interface.may_be_none { format!("Option<{answer}>") } else { answer };
        format!("fn {name}({parameters}) -> {answer}")
    }

    fn starter(&self, exercise: &Exercise) -> String {
        if exercise.returns == Returns::Text {
            return include_str!("program.txt").to_owned();
        }
        let head = self.signature(&exercise.entries[0], exercise);
        format!(
            "#[allow(unused_variables)]\npub {head} {{\n    Default::default()\n}}\n\nfn main() {{}}\n"
        )
    }

    fn reordering(&self, items: Items) -> Option<[&'static str; 2]> {
        Some([
            "Vec::from_iter(",
            match items {
                Items::Backwards => ").into_iter().rev()",
                Items::OnlyFirst => ").into_iter().take(1)",
                Items::AllButLast => ").into_iter().rev().skip(1).rev()",
            },
        ])
    }

    fn grader_call(&self, name: &str, arguments: &str) -> String {
        format!("grader::{name}({arguments});")
    }

    fn project_files(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("Cargo.toml", include_str!("project/manifest.toml")),
            ("grader.rs", include_str!("project/grader.rs")),
        ]
    }

    fn run_command(&self, id: &str) -> String {
        format!("cargo run --bin {id}")
    }

    fn escape_attempts(&self) -> &'static str {
        include_str!("attempts.rs.txt")
    }
}

fn ask(found: &Path) -> Result<Toolchain> {
    let [sysroot, library] =
        toolchain::ask(found, &["--print", "sysroot", "--print", "target-libdir"])?;
    let sysroot = PathBuf::from(sysroot);
    let real = sysroot.join("bin").join(format!("rustc{EXE_SUFFIX}"));
    let program = if real.is_file() { real } else { found.to_owned() };
    let [version] = toolchain::ask(&program, &["--version"])?;
    let roots = vec![program.clone(), sysroot.join("bin"), sysroot.join("lib")];
    Ok(Toolchain::new(program, version, roots, library.into()))
}
