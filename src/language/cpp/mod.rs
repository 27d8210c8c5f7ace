//! C++, and the reading and building that C shares with it.

mod build;
mod compiler;
mod dialect;
mod errors;
mod flavour;
mod habits;
mod includes;
mod linking;
mod links;
mod macros;
mod mutants;
mod probes;
mod scaffolding;
mod units;
mod unset;
mod vocabulary;

use std::path::{Path, PathBuf};

pub use compiler::Compiler;
pub use dialect::CppSyntax;
pub use errors::COMMON as COMMON_ERRORS;
pub use flavour::{C_FLAGS, Flavour};
pub use links::links;

use super::links::Links;
use super::program::{Builder, Host};
use super::toolchain::{self, Recipe, Toolchain};
use super::{CommonErrors, Language};
use crate::course::Exercise;
use crate::model::answer::Returns;
use crate::model::outline::Entry;
use crate::support::catalogue::{Msg, msg};
use crate::support::error::{Error, Result};
use crate::syntax::{Dialect, Syntax};

/// It is C, and C++ too.
pub const ATTEMPTS: &str = include_str!("attempts.c.txt");

const OLDER_STANDARDS: &[&str] = &["-std=gnu++14", "-std=gnu++11", "-std=gnu++98"];

static FLAVOUR: Flavour = Flavour {
    ending: "cpp",
    language: "-xc++",
    // The last three let Clang take what GCC only warns of.
    flags: &[
        "-std=gnu++17",
        "-D_GLIBCXX_ASSERTIONS",
        "-Wno-c++11-narrowing",
        "-Wno-register",
        "-Wno-reserved-user-defined-literal",
    ],
    other_standards: &[&["-std=gnu++2a", "-std=gnu++2b", "-std=gnu++2c"], OLDER_STANDARDS],
    outdated: OLDER_STANDARDS,
    header: include_str!("harness/harness.h"),
    harness: "harness.cpp",
    usual_headers: "algorithm cctype climits cmath cstdint cstdio cstdlib cstring ctime string",
    library: Some(include_str!("harness/library.h")),
    index_checks: scaffolding::index_checks,
    call: scaffolding::call,
    junk: |kind, place| format!("__grade::__unset<{kind}>({place})"),
    fill: |name, first, place| format!("__grade::__fill({first}, sizeof {name}, {place});"),
};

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

    fn recipe(&self) -> Recipe {
        Recipe {
            names: &["g++", "clang++", "c++"],
            missing: missing("C++", ["g++", "clang++"]),
            oldest: (8, 0),
            choosers: &[],
            setting: PathBuf::new(),
            ask: |found| ask(found, missing("C++", ["g++", "clang++"])),
        }
    }

    fn builder(&self, host: Host) -> Result<Box<dyn Builder>> {
        Ok(Box::new(Compiler::new(&host, &FLAVOUR)?))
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

/// What to say where neither of a language's compilers is found.
pub fn missing(language: &str, [gcc, clang]: [&str; 2]) -> Msg {
    let keys = ["missing.compiler-linux", "missing.compiler-macos", "missing.compiler-windows"];
    msg!(toolchain::for_this_system(keys), language = language, gcc = gcc, clang = clang)
}

pub fn ask(found: &Path, missing: Msg) -> Result<Toolchain> {
    // ccache cannot write its store while contained. The real compiler is further along PATH.
    if found.canonicalize().is_ok_and(|real| real.ends_with("ccache")) {
        return Err(Error::Host(missing));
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
