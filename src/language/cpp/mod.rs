//! C++, and the reading that C shares with it.

pub mod dialect;
mod errors;
pub mod includes;
mod links;
mod macros;
mod mutants;
mod probes;
mod vocabulary;
mod warnings;

pub use dialect::CppSyntax;
pub use vocabulary::CFamily;

use super::Language;
use crate::course::Exercise;
use crate::model::answer::Returns;
use crate::model::outline::Entry;

pub static CPP: Language = Language {
    name: "cpp",
    extensions: &["cpp", "cc", "cxx"],
    header_extensions: &["h", "hpp", "hh", "hxx", "inc", "inl", "ipp", "tpp", "def"],
    helper_extensions: &["c"],
    is_compiled: true,
    dialect: &CppSyntax,
    links: |_, syntax| links::links(syntax),
    common_errors: errors::COMMON,
    common_warnings: warnings::COMMON,
    arity: |exercise| Some(exercise.arity()),
    signature,
    counting,
    program_starter: include_str!("program.txt"),
    function_starter,
    grader_call: |name, arguments| format!("grader::{name}({arguments});"),
    grader_import: None,
    comment: "//",
    no_statement: "",
    reordering: |_| None,
    list_word: "feedback.array",
    project_files: &[("grader.h", include_str!("project/grader.h"))],
    run_command: |id| format!("g++ {id}.cpp -o solver && ./solver"),
    debian_package: None,
    // It is C, and C++ too.
    escape_attempts: include_str!("attempts.c.txt"),
};

fn signature(name: &str, exercise: &Exercise) -> String {
    const TYPES: [&str; 5] = ["int", "double", "bool", "std::string", "std::vector<T>"];
    let Some(interface) = &exercise.interface else {
        let answer = if exercise.returns == Returns::List { "std::vector<int>" } else { "int" };
        return format!("{answer} {name}(int n)");
    };
    let parameters = interface.list(|name, kind| format!("{} {name}", kind.spelled(TYPES)));
    let answer = interface.answer.spelled(TYPES);
    let answer = if interface.may_be_none { format!("std::optional<{answer}>") } else { answer };
    format!("{answer} {name}({parameters})")
}

fn counting(entry: &Entry) -> Option<String> {
    let owner = entry.owner.as_ref().map(|class| format!("{class}().")).unwrap_or_default();
    Some(format!("int solve(int n) {{ return {owner}{}(n).size(); }}", entry.name))
}

fn function_starter(head: &str, _: &Exercise) -> String {
    let includes = "#include <optional>\n#include <string>\n#include <vector>";
    format!("{includes}\n\n{head} {{\n    return {{}};\n}}\n\nint main() {{}}\n")
}
