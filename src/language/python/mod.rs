//! Python.

mod build;
mod dialect;
mod errors;
mod imports;
mod mutants;
mod notebook;
mod probes;
mod vocabulary;

use std::path::{Path, PathBuf};

use super::links::Links;
use super::program::{Builder, Host};
use super::toolchain::{self, Recipe, Toolchain};
use super::{CommonErrors, Items, Language};
use crate::course::Exercise;
use crate::model::answer::Returns;
use crate::model::outline::Entry;
use crate::model::part::Joined;
use crate::support::catalogue::msg;
use crate::support::error::Result;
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

    fn recipe(&self) -> Recipe {
        Recipe {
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
        }
    }

    fn builder(&self, host: Host) -> Result<Box<dyn Builder>> {
        Ok(Box::new(build::Interpreter::new(host)?))
    }

    fn signature(&self, name: &str, exercise: &Exercise) -> String {
        let parameters =
            exercise.interface.as_ref().map(|interface| interface.list(|name, _| name.to_owned()));
        format!("def {name}({}):", parameters.as_deref().unwrap_or("n"))
    }

    fn starter(&self, exercise: &Exercise) -> String {
        if exercise.returns == Returns::Text {
            return include_str!("program.txt").to_owned();
        }
        let head = self.signature(&exercise.entries[0], exercise);
        format!("{head}\n    return None\n")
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
        format!("{} {id}.py", toolchain::for_this_system(["python3", "python3", "python"]))
    }

    fn escape_attempts(&self) -> &'static str {
        include_str!("attempts.py.txt")
    }
}

fn ask(found: &Path) -> Result<Toolchain> {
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
