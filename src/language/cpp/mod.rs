//! C++.

mod build;
mod compiler;
mod dialect;
mod errors;
mod macros;
mod probes;
mod scaffolding;
mod tweaks;
mod unset;
mod vocabulary;

use std::path::{Path, PathBuf};

use super::program::{Builder, Host};
use super::toolchain::{self, Recipe, Toolchain};
use super::{CommonErrors, Language};
use crate::course::Exercise;
use crate::model::answer::Returns;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::syntax::Dialect;

#[derive(Debug)]
pub struct Cpp;

impl Language for Cpp {
    fn name(&self) -> &'static str {
        "cpp"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["cpp", "cc", "cxx"]
    }

    fn dialect(&self) -> &'static dyn Dialect {
        &dialect::CppSyntax
    }

    fn common_errors(&self) -> CommonErrors {
        errors::COMMON
    }

    fn list_word(&self) -> &'static str {
        "feedback.array"
    }

    fn recipe(&self) -> Recipe {
        Recipe {
            names: &["g++", "clang++", "c++"],
            missing: msg!("error.no-cpp"),
            oldest: (8, 0),
            choosers: &[],
            setting: PathBuf::new(),
            ask,
        }
    }

    fn builder(&self, host: Host) -> Result<Box<dyn Builder>> {
        Ok(Box::new(compiler::Compiler::new(&host)?))
    }

    fn signature(&self, name: &str, exercise: &Exercise) -> String {
        const TYPES: [&str; 4] = ["int", "bool", "std::string", "std::vector<T>"];
        let Some(interface) = &exercise.interface else {
            let answer = if exercise.returns == Returns::List { "std::vector<int>" } else { "int" };
            return format!("{answer} {name}(int n)");
        };
        let parameters = interface.list(|name, kind| format!("{} {name}", kind.spelled(TYPES)));
        let answer = interface.answer.spelled(TYPES);
        let answer =
            if interface.may_be_none { format!("std::optional<{answer}>") } else { answer };
        format!("{answer} {name}({parameters})")
    }

    fn starter(&self, exercise: &Exercise) -> String {
        if exercise.returns == Returns::Text {
            return include_str!("program.txt").to_owned();
        }
        let head = self.signature(&exercise.entries[0], exercise);
        let includes = "#include <optional>\n#include <string>\n#include <vector>";
        format!("{includes}\n\n{head} {{\n    return {{}};\n}}\n\nint main() {{}}\n")
    }

    fn grader_call(&self, name: &str, arguments: &str) -> String {
        format!("grader::{name}({arguments});")
    }

    fn project_files(&self) -> &'static [(&'static str, &'static str)] {
        &[("grader.h", include_str!("project/grader.h"))]
    }

    fn run_command(&self, id: &str) -> String {
        format!("g++ {id}.cpp -o solver && ./solver")
    }

    fn escape_attempts(&self) -> &'static str {
        include_str!("attempts.cpp.txt")
    }
}

fn ask(found: &Path) -> Result<Toolchain> {
    // ccache cannot write its store while contained. The real compiler is further along PATH.
    if found.canonicalize().is_ok_and(|real| real.ends_with("ccache")) {
        return Err(Error::Host(msg!("error.no-cpp")));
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
