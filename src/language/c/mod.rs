//! C. It is read by C++'s grammar and built by the same steps, but by a compiler of C.

mod dialect;
mod entry;
mod probes;

use std::path::PathBuf;

use super::cpp::{self, Compiler, Flavour};
use super::links::Links;
use super::program::{Builder, Host};
use super::toolchain::Recipe;
use super::{CommonErrors, Language};
use crate::course::Exercise;
use crate::model::answer::Returns;
use crate::support::error::Result;
use crate::syntax::{Dialect, Edits, Syntax};

static FLAVOUR: Flavour = Flavour {
    ending: "c",
    language: "-xc",
    flags: cpp::C_FLAGS,
    // Without GNU's additions, `y1`, `index` and `linux` are free as names.
    other_standards: &[&["-std=gnu2x", "-std=gnu2y"], &["-std=c17", "-std=c2x"], &["-std=gnu89"]],
    outdated: &[],
    header: include_str!("harness.h"),
    harness: "core.c",
    usual_headers: "limits.h math.h stdbool.h stdint.h stdio.h stdlib.h string.h time.h",
    library: None,
    index_checks: |_| Edits::default(),
    call: entry::call,
    junk: |kind, place| format!("__grade_unset({kind}, {place})"),
    fill: |name, first, place| {
        format!(
            "__grade_fill((void*)&{name}, sizeof {name}, {place}, __grade_filling_of({first}));"
        )
    },
};

#[derive(Debug)]
pub struct C;

impl Language for C {
    fn name(&self) -> &'static str {
        "c"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["c"]
    }

    fn header_extensions(&self) -> &'static [&'static str] {
        &["h", "inc", "inl", "def"]
    }

    fn dialect(&self) -> &'static dyn Dialect {
        &dialect::CSyntax
    }

    fn links(&self, _file: &str, syntax: &Syntax) -> Links {
        cpp::links(syntax)
    }

    fn common_errors(&self) -> CommonErrors {
        cpp::COMMON_ERRORS
    }

    fn list_word(&self) -> &'static str {
        "feedback.array"
    }

    fn recipe(&self) -> Recipe {
        Recipe {
            names: &["gcc", "clang", "cc"],
            missing: cpp::missing("C", ["gcc", "clang"]),
            oldest: (8, 0),
            choosers: &[],
            setting: PathBuf::new(),
            ask: |found| cpp::ask(found, cpp::missing("C", ["gcc", "clang"])),
        }
    }

    fn builder(&self, host: Host) -> Result<Box<dyn Builder>> {
        Ok(Box::new(Compiler::new(&host, &FLAVOUR)?))
    }

    fn has_function_for(&self, exercise: &Exercise) -> bool {
        entry::can_be_called(exercise)
    }

    fn signature(&self, name: &str, exercise: &Exercise) -> String {
        if exercise.has_args {
            return cpp::Cpp.signature(name, exercise);
        }
        let star = if exercise.returns == Returns::List { "*" } else { "" };
        format!("int {star}{name}(int n)")
    }

    fn starter(&self, exercise: &Exercise) -> String {
        if exercise.has_args {
            return include_str!("no-function.txt").to_owned();
        }
        if !self.has_function_for(exercise) {
            return include_str!("program.txt").to_owned();
        }
        let head = self.signature(&exercise.entries[0], exercise);
        format!("{head} {{\n    return 0;\n}}\n\nint main(void) {{}}\n")
    }

    fn grader_call(&self, name: &str, arguments: &str) -> String {
        format!("grader_{name}({arguments});")
    }

    fn project_files(&self) -> &'static [(&'static str, &'static str)] {
        &[("grader.h", include_str!("project/grader.h"))]
    }

    fn run_command(&self, id: &str) -> String {
        format!("gcc {id}.c -o solver && ./solver")
    }

    fn escape_attempts(&self) -> &'static str {
        cpp::ATTEMPTS
    }
}
