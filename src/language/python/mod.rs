//! Python.

mod dialect;
mod errors;
pub mod imports;
mod mutants;
pub mod notebook;
mod probes;
mod vocabulary;

use super::{Items, Language};
use crate::course::Exercise;
use crate::model::outline::Entry;

pub static PYTHON: Language = Language {
    name: "python",
    extensions: &["py", "ipynb"],
    header_extensions: &[],
    helper_extensions: &[],
    is_compiled: false,
    dialect: &dialect::PythonSyntax,
    links: |_, syntax| imports::links(syntax),
    common_errors: errors::COMMON,
    common_warnings: &[],
    arity: |exercise| Some(exercise.arity()),
    signature,
    counting,
    program_starter: include_str!("program.txt"),
    function_starter: |head, _| format!("{head}\n    return None\n"),
    grader_call: |name, arguments| format!("grader.{name}({arguments})"),
    grader_import: Some("import grader"),
    comment: "#",
    no_statement: "None",
    reordering,
    list_word: "feedback.list",
    project_files: &[("grader.py", include_str!("project/grader.py"))],
    run_command: |id| format!("{} {id}.py", if cfg!(windows) { "python" } else { "python3" }),
    debian_package: None,
    escape_attempts: include_str!("attempts.py.txt"),
};

fn signature(name: &str, exercise: &Exercise) -> String {
    let parameters =
        exercise.interface.as_ref().map(|interface| interface.list(|name, _| name.to_owned()));
    format!("def {name}({}):", parameters.as_deref().unwrap_or("n"))
}

fn counting(entry: &Entry) -> Option<String> {
    let owner = entry.owner.as_ref().map(|class| format!("{class}().")).unwrap_or_default();
    Some(format!("def solve(n): return len({owner}{}(n))", entry.name))
}

fn reordering(items: Items) -> Option<[&'static str; 2]> {
    Some([
        "list(",
        match items {
            Items::Backwards => ")[::-1]",
            Items::OnlyFirst => ")[:1]",
            Items::AllButLast => ")[:-1]",
        },
    ])
}
