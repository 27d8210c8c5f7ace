//! Java.

mod archive;
mod build;
mod coverage;
mod dialect;
mod errors;
mod links;
mod mutants;
mod probes;
mod scaffolding;
mod vocabulary;

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use super::links::Links;
use super::program::{Builder, Host};
use super::toolchain::{self, Recipe, Toolchain};
use super::{CommonErrors, Language};
use crate::course::Exercise;
use crate::model::answer::Returns;
use crate::model::outline::Entry;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::syntax::{Dialect, Syntax};

const MISSING: &str = toolchain::for_this_system([
    "missing.java-linux",
    "missing.java-macos",
    "missing.java-windows",
]);

/// These have a JVM speak English in UTF-8, whatever the system's language and code page. Java 19
/// renamed the properties of the two streams.
#[rustfmt::skip]
const PLAIN_SPEECH: [&str; 7] = [
    "-Duser.language=en", "-Duser.country=", "-Dfile.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8",
];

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

    fn recipe(&self) -> Recipe {
        Recipe {
            names: &["javac"],
            missing: msg!(MISSING),
            oldest: (11, 0),
            choosers: &["JAVA_HOME"],
            setting: PathBuf::new(),
            ask,
        }
    }

    fn builder(&self, host: Host) -> Result<Box<dyn Builder>> {
        Ok(Box::new(build::Compiler::new(&host)?))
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

    fn starter(&self, exercise: &Exercise) -> String {
        if exercise.returns == Returns::Text {
            return include_str!("program.txt").to_owned();
        }
        let head = self.signature(&exercise.entries[0], exercise);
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

/// The `javac` on PATH may be a link or a version manager's script. The JVM says where it lives.
fn ask(found: &Path) -> Result<Toolchain> {
    let flags = PLAIN_SPEECH.map(|flag| format!("-J{flag}"));
    let mut args = Vec::from_iter(flags.iter().map(String::as_str));
    args.extend(["-J-XshowSettings:properties", "-version"]);
    let said = toolchain::all_said(found, &args)?;
    let property = |name: &str| {
        said.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
    };
    let Some((home, version)) = property("java.home").zip(property("java.version")) else {
        return Err(Error::Host(msg!(MISSING)));
    };
    let home = PathBuf::from(home);
    // Debian keeps these under /etc, and links to them.
    let linked =
        ["lib/jvm.cfg", "conf/security/java.security"].map(|file| home.join(file).canonicalize());
    let linked = linked.into_iter().flatten().map(|file| files::folder_of(&file).to_owned());
    let roots = [home.clone()].into_iter().chain(linked).collect();
    let version = format!("Java {version}{}", if version.contains('.') { "" } else { ".0" });
    Ok(Toolchain::new(
        home.join(format!("bin/javac{EXE_SUFFIX}")),
        version,
        roots,
        home.join("lib/modules"),
    ))
}
