//! Rust.

pub mod dialect;
mod errors;
pub mod modules;
mod mutants;
mod probes;
mod vocabulary;

use super::links::Links;
use super::{CommonErrors, Items, Language};
use crate::course::Exercise;
use crate::model::answer::Returns;
use crate::model::outline::Entry;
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
        let call = callee(entry);
        Some(format!("fn solve(n: usize) -> usize {{ {call}(n as _).len() }}"))
    }

    fn common_errors(&self) -> CommonErrors {
        errors::COMMON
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

    fn program_starter(&self) -> &'static str {
        include_str!("program.txt")
    }

    fn function_starter(&self, head: &str, _: &Exercise) -> String {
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

/// The entry, as a call spells it.
pub fn callee(Entry { name, owner, takes_self, .. }: &Entry) -> String {
    match owner {
        None => name.clone(),
        Some(owner) if *takes_self => format!("{owner} {{}}.{name}"),
        Some(owner) => format!("{owner}::{name}"),
    }
}
