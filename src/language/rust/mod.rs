//! Rust.

pub mod dialect;
mod errors;
pub mod modules;
mod mutants;
mod probes;
mod vocabulary;

use super::{Items, Language};
use crate::course::Exercise;
use crate::model::answer::Returns;
use crate::model::outline::Entry;

pub static RUST: Language = Language {
    name: "rust",
    extensions: &["rs"],
    header_extensions: &[],
    helper_extensions: &[],
    is_compiled: true,
    dialect: &dialect::RustSyntax,
    links: modules::links,
    common_errors: errors::COMMON,
    common_warnings: &[],
    arity: |exercise| Some(exercise.arity()),
    signature,
    counting: |entry| {
        Some(format!("fn solve(n: usize) -> usize {{ {}(n as _).len() }}", callee(entry)))
    },
    program_starter: include_str!("program.txt"),
    function_starter,
    grader_call: |name, arguments| format!("grader::{name}({arguments});"),
    grader_import: None,
    comment: "//",
    no_statement: "",
    reordering,
    list_word: "feedback.list",
    project_files: &[
        ("Cargo.toml", include_str!("project/manifest.toml")),
        ("grader.rs", include_str!("project/grader.rs")),
    ],
    run_command: |id| format!("cargo run --bin {id}"),
    debian_package: None,
    escape_attempts: include_str!("attempts.rs.txt"),
};

fn signature(name: &str, exercise: &Exercise) -> String {
    const TYPES: [&str; 5] = ["i64", "f64", "bool", "String", "Vec<T>"];
    let Some(interface) = &exercise.interface else {
        let answer = if exercise.returns == Returns::List { "Option<Vec<usize>>" } else { "u64" };
        return format!("fn {name}(n: usize) -> {answer}");
    };
    let parameters = interface.list(|name, kind| format!("{name}: {}", kind.spelled(TYPES)));
    let answer = interface.answer.spelled(TYPES);
    let answer = if interface.may_be_none { format!("Option<{answer}>") } else { answer };
    format!("fn {name}({parameters}) -> {answer}")
}

fn function_starter(head: &str, _: &Exercise) -> String {
    format!(
        "#[allow(unused_variables)]\npub {head} {{\n    Default::default()\n}}\n\nfn main() {{}}\n"
    )
}

fn reordering(items: Items) -> Option<[&'static str; 2]> {
    Some([
        "Vec::from_iter(",
        match items {
            Items::Backwards => ").into_iter().rev()",
            Items::OnlyFirst => ").into_iter().take(1)",
            Items::AllButLast => ").into_iter().rev().skip(1).rev()",
        },
    ])
}

/// The entry, as a call spells it.
pub fn callee(Entry { name, owner, takes_self, .. }: &Entry) -> String {
    match owner {
        None => name.clone(),
        Some(owner) if *takes_self => format!("{owner} {{}}.{name}"),
        Some(owner) => format!("{owner}::{name}"),
    }
}
