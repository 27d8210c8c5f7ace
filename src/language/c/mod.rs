//! C, which is read by C++'s grammar.

mod dialect;
mod probes;

use super::Language;
use super::cpp::CPP;
use crate::course::{Case, Exercise};
use crate::model::answer::{Answer, Returns};

pub static C: Language = Language {
    name: "c",
    extensions: &["c"],
    header_extensions: &["h", "inc", "inl", "def"],
    helper_extensions: &[],
    dialect: &dialect::CSyntax,
    has_function_for,
    signature,
    counting: |_| None,
    program_starter: include_str!("program.txt"),
    function_starter,
    grader_call: |name, arguments| format!("grader_{name}({arguments});"),
    project_files: &[("grader.h", include_str!("project/grader.h"))],
    run_command: |id| format!("gcc {id}.c -o solver && ./solver"),
    ..CPP
};

/// An array does not carry its length, so the exercise has to give n, and take a number or a list
/// of n numbers.
fn has_function_for(exercise: &Exercise) -> bool {
    let has_n_items = |case: &Case| match &case.answer {
        Answer::List(items) => case.input == items.len().to_string(),
        _ => true,
    };
    !exercise.has_args
        && matches!(exercise.returns, Returns::Number | Returns::List)
        && exercise.cases.iter().all(has_n_items)
}

fn signature(name: &str, exercise: &Exercise) -> String {
    if exercise.has_args {
        return (CPP.signature)(name, exercise);
    }
    let star = if exercise.returns == Returns::List { "*" } else { "" };
    format!("int {star}{name}(int n)")
}

fn function_starter(head: &str, exercise: &Exercise) -> String {
    if exercise.has_args {
        return include_str!("no-function.txt").to_owned();
    }
    if !has_function_for(exercise) {
        return C.program_starter.to_owned();
    }
    format!("{head} {{\n    return 0;\n}}\n\nint main(void) {{}}\n")
}
