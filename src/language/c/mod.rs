//! C, which is read by C++'s grammar.

mod dialect;
pub mod function;
mod probes;

use function::{Function, has_lessons_form};

use super::Language;
use super::cpp::CPP;
use crate::course::Exercise;
use crate::model::answer::Returns;

pub static C: Language = Language {
    name: "c",
    extensions: &["c"],
    header_extensions: &["h", "inc", "inl", "def"],
    helper_extensions: &[],
    dialect: &dialect::CSyntax,
    arity,
    signature,
    counting: |_| None,
    program_starter: include_str!("program.txt"),
    function_starter,
    grader_call: |name, arguments| format!("grader_{name}({arguments});"),
    project_files: &[("grader.h", include_str!("project/grader.h"))],
    run_command: |id| format!("gcc {id}.c -o solver && ./solver"),
    ..CPP
};

fn arity(exercise: &Exercise) -> Option<usize> {
    let of_function = Function::of(exercise).map(|function| function.declarations().len());
    of_function.or(has_lessons_form(exercise).then_some(1))
}

fn signature(name: &str, exercise: &Exercise) -> String {
    match Function::of(exercise) {
        Some(function) => function.head(name),
        None if exercise.has_args => (CPP.signature)(name, exercise),
        None if exercise.returns == Returns::List => format!("int *{name}(int n)"),
        None => format!("int {name}(int n)"),
    }
}

fn function_starter(head: &str, exercise: &Exercise) -> String {
    let includes = if head.contains("bool ") { "#include <stdbool.h>\n\n" } else { "" };
    match arity(exercise) {
        Some(_) => format!("{includes}{head} {{\n    return 0;\n}}\n\nint main(void) {{}}\n"),
        None if exercise.has_args => include_str!("no-function.txt").to_owned(),
        None => C.program_starter.to_owned(),
    }
}
