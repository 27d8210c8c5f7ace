//! C++, and the reading that C shares with it.

pub mod dialect;
mod errors;
pub mod includes;
mod links;
mod macros;
mod mutants;
mod probes;
mod vocabulary;

pub use dialect::CppSyntax;
pub use errors::COMMON as COMMON_ERRORS;
pub use links::links;

use super::links::Links;
use super::{CommonErrors, Language};
use crate::course::Exercise;
use crate::model::answer::Returns;
use crate::model::outline::Entry;
use crate::syntax::{Dialect, Syntax};

/// It is C, and C++ too.
pub const ATTEMPTS: &str = include_str!("attempts.c.txt");

#[derive(Debug)]
pub struct Cpp;

impl Language for Cpp {
    fn name(&self) -> &'static str {
        "cpp"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["cpp", "cc", "cxx"]
    }

    fn header_extensions(&self) -> &'static [&'static str] {
        &["h", "hpp", "hh", "hxx", "inc", "inl", "ipp", "tpp", "def"]
    }

    fn helper_extensions(&self) -> &'static [&'static str] {
        &["c"]
    }

    fn links(&self, _file: &str, syntax: &Syntax) -> Links {
        links(syntax)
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

    fn program_starter(&self) -> &'static str {
        include_str!("program.txt")
    }

    fn function_starter(&self, head: &str, _: &Exercise) -> String {
        let includes = "#include <optional>\n#include <string>\n#include <vector>";
        format!("{includes}\n\n{head} {{\n    return {{}};\n}}\n\nint main() {{}}\n")
    }

    fn counting(&self, entry: &Entry) -> Option<String> {
        let owner = entry.owner.as_ref().map(|class| format!("{class}().")).unwrap_or_default();
        Some(format!("int solve(int n) {{ return {owner}{}(n).size(); }}", entry.name))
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
        ATTEMPTS
    }
}
