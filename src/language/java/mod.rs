//! Java.

mod dialect;
mod errors;
pub mod links;
mod mutants;
pub mod probes;
mod vocabulary;

use super::links::Links;
use super::{CommonErrors, Language};
use crate::course::Exercise;
use crate::model::answer::Returns;
use crate::model::outline::Entry;
use crate::syntax::{Dialect, Syntax};

#[derive(Debug)]
pub struct Java;

impl Language for Java {
    fn name(&self) -> &'static str {
        "java"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn dialect(&self) -> &'static dyn Dialect {
        &dialect::JavaSyntax
    }

    fn links(&self, _file: &str, syntax: &Syntax) -> Links {
        links::links(syntax)
    }

    fn counting(&self, entry: &Entry) -> Option<String> {
        Some(format!("int solve(int n) {{ return {}(n).size(); }}", entry.name))
    }

    fn common_errors(&self) -> CommonErrors {
        errors::COMMON
    }

    fn list_word(&self) -> &'static str {
        "feedback.array"
    }

    fn signature(&self, name: &str, exercise: &Exercise) -> String {
        const TYPES: [&str; 4] = ["int", "boolean", "String", "T[]"];
        let Some(interface) = &exercise.interface else {
            let answer = if exercise.returns == Returns::List { "int[]" } else { "int" };
            return format!("static {answer} {name}(int n)");
        };
        let parameters = interface.list(|name, kind| format!("{} {name}", kind.spelled(TYPES)));
        let answer = match interface.answer.spelled(TYPES).as_str() {
            "int" if interface.may_be_none => "Integer".to_owned(),
            "boolean" if interface.may_be_none => "Boolean".to_owned(),
            other => other.to_owned(),
        };
        format!("static {answer} {name}({parameters})")
    }

    fn program_starter(&self) -> &'static str {
        include_str!("program.txt")
    }

    fn function_starter(&self, head: &str, _: &Exercise) -> String {
        let nothing = match head.split(' ').nth(1) {
            Some("int") => "0",
            Some("boolean") => "false",
            _ => "null",
        };
        let main = "    public static void main(String[] args) {}";
        format!(
            "class Solution {{\n    {head} {{\n        return {nothing};\n    }}\n\n{main}\n}}\n"
        )
    }

    fn grader_call(&self, name: &str, arguments: &str) -> String {
        format!("grader.{name}({arguments});")
    }

    fn project_files(&self) -> &'static [(&'static str, &'static str)] {
        &[("grader.java", include_str!("project/grader.java"))]
    }

    fn run_command(&self, id: &str) -> String {
        format!("javac -encoding UTF-8 {id}.java && java {id}")
    }

    fn debian_package(&self) -> Option<&'static str> {
        Some("default-jdk-headless")
    }

    fn escape_attempts(&self) -> &'static str {
        include_str!("attempts.java.txt")
    }
}
