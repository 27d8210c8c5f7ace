//! C, which is read by C++'s grammar.

mod dialect;
mod probes;

use super::cpp;
use super::links::Links;
use super::{CommonErrors, Language};
use crate::course::{Case, Exercise};
use crate::model::answer::{Answer, Returns};
use crate::syntax::{Dialect, Syntax};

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

    /// An array does not carry its length, so the exercise has to give n, and take a number or a
    /// list of n numbers.
    fn has_function_for(&self, exercise: &Exercise) -> bool {
        let has_n_items = |case: &Case| match &case.answer {
            Answer::List(items) => case.input == items.len().to_string(),
            _ => true,
        };
        !exercise.has_args
            && matches!(exercise.returns, Returns::Number | Returns::List)
            && exercise.cases.iter().all(has_n_items)
    }

    fn signature(&self, name: &str, exercise: &Exercise) -> String {
        if exercise.has_args {
            return cpp::Cpp.signature(name, exercise);
        }
        let star = if exercise.returns == Returns::List { "*" } else { "" };
        format!("int {star}{name}(int n)")
    }

    fn program_starter(&self) -> &'static str {
        include_str!("program.txt")
    }

    fn function_starter(&self, head: &str, exercise: &Exercise) -> String {
        if exercise.has_args {
            return include_str!("no-function.txt").to_owned();
        }
        if !self.has_function_for(exercise) {
            return self.program_starter().to_owned();
        }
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
