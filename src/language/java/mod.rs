//! Java.

mod dialect;
mod errors;
pub mod links;
mod mutants;
pub mod probes;
mod vocabulary;

use super::Language;
use crate::course::Exercise;
use crate::model::answer::Returns;

pub static JAVA: Language = Language {
    name: "java",
    extensions: &["java"],
    header_extensions: &[],
    helper_extensions: &[],
    is_compiled: true,
    dialect: &dialect::JavaSyntax,
    links: |_, syntax| links::links(syntax),
    common_errors: errors::COMMON,
    common_warnings: &[],
    arity: |exercise| Some(exercise.arity()),
    signature,
    counting: |entry| Some(format!("int solve(int n) {{ return {}(n).size(); }}", entry.name)),
    program_starter: include_str!("program.txt"),
    function_starter,
    grader_call: |name, arguments| format!("grader.{name}({arguments});"),
    grader_import: None,
    comment: "//",
    no_statement: "",
    reordering: |_| None,
    list_word: "feedback.array",
    project_files: &[("grader.java", include_str!("project/grader.java"))],
    run_command: |id| format!("javac -encoding UTF-8 {id}.java && java {id}"),
    debian_package: Some("default-jdk-headless"),
    escape_attempts: include_str!("attempts.java.txt"),
};

fn signature(name: &str, exercise: &Exercise) -> String {
    const TYPES: [&str; 5] = ["int", "double", "boolean", "String", "T[]"];
    let Some(interface) = &exercise.interface else {
        let answer = if exercise.returns == Returns::List { "int[]" } else { "int" };
        return format!("static {answer} {name}(int n)");
    };
    let parameters = interface.list(|name, kind| format!("{} {name}", kind.spelled(TYPES)));
    let answer = match interface.answer.spelled(TYPES).as_str() {
        "int" if interface.may_be_none => "Integer".to_owned(),
        "double" if interface.may_be_none => "Double".to_owned(),
        "boolean" if interface.may_be_none => "Boolean".to_owned(),
        other => other.to_owned(),
    };
    format!("static {answer} {name}({parameters})")
}

fn function_starter(head: &str, _: &Exercise) -> String {
    let nothing = match head.split(' ').nth(1) {
        Some("int" | "double") => "0",
        Some("boolean") => "false",
        _ => "null",
    };
    let main = "    public static void main(String[] args) {}";
    format!("class Solution {{\n    {head} {{\n        return {nothing};\n    }}\n\n{main}\n}}\n")
}
