//! Python.

mod dialect;
mod errors;
pub mod imports;
mod mutants;
mod notebook;
mod probes;
mod vocabulary;

use super::links::Links;
use super::{CommonErrors, Items, Language};
use crate::course::Exercise;
use crate::model::outline::Entry;
use crate::model::part::Joined;
use crate::syntax::{Dialect, Syntax};

#[derive(Debug)]
pub struct Python;

impl Language for Python {
    fn name(&self) -> &'static str {
        "python"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["py", "ipynb"]
    }

    fn extract(&self, name: &str, text: String) -> Option<Joined> {
        if notebook::is_notebook(name) { notebook::code(&text) } else { Some(Joined::whole(text)) }
    }

    fn most_bytes(&self, name: &str) -> u64 {
        if notebook::is_notebook(name) { notebook::MOST_BYTES } else { super::MOST_BYTES }
    }

    fn dialect(&self) -> &'static dyn Dialect {
        &dialect::PythonSyntax
    }

    fn comment(&self) -> &'static str {
        "#"
    }

    fn links(&self, _file: &str, syntax: &Syntax) -> Links {
        imports::links(syntax)
    }

    fn counting(&self, entry: &Entry) -> Option<String> {
        let owner = entry.owner.as_ref().map(|class| format!("{class}().")).unwrap_or_default();
        Some(format!("def solve(n): return len({owner}{}(n))", entry.name))
    }

    fn common_errors(&self) -> CommonErrors {
        errors::COMMON
    }

    fn signature(&self, name: &str, exercise: &Exercise) -> String {
        let parameters =
            exercise.interface.as_ref().map(|interface| interface.list(|name, _| name.to_owned()));
        format!("def {name}({}):", parameters.as_deref().unwrap_or("n"))
    }

    fn program_starter(&self) -> &'static str {
        include_str!("program.txt")
    }

    fn function_starter(&self, head: &str, _: &Exercise) -> String {
        format!("{head}\n    return None\n")
    }

    fn is_compiled(&self) -> bool {
        false
    }

    fn no_statement(&self) -> &'static str {
        "None"
    }

    fn reordering(&self, items: Items) -> Option<[&'static str; 2]> {
        Some([
            "list(",
            match items {
                Items::Backwards => ")[::-1]",
                Items::OnlyFirst => ")[:1]",
                Items::AllButLast => ")[:-1]",
            },
        ])
    }

    fn grader_call(&self, name: &str, arguments: &str) -> String {
        format!("grader.{name}({arguments})")
    }

    fn grader_import(&self) -> Option<&'static str> {
        Some("import grader")
    }

    fn project_files(&self) -> &'static [(&'static str, &'static str)] {
        &[("grader.py", include_str!("project/grader.py"))]
    }

    fn run_command(&self, id: &str) -> String {
        format!("{} {id}.py", if cfg!(windows) { "python" } else { "python3" })
    }

    fn escape_attempts(&self) -> &'static str {
        include_str!("attempts.py.txt")
    }
}
