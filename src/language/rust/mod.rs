//! Builds a Rust submission.
//!
//! The learner's file is the crate root, so its line numbers, inner attributes and `main` are
//! as they wrote them. A few lines are appended that call `solve` before `main` starts.

mod compiler;
mod diagnostics;
pub mod recursion;

use std::fs;
use std::path::Path;

pub use compiler::Compiler;
use diagnostics::Diagnostic;

use super::problem::{self, Failure, plain};
use super::program::Program;
use crate::course::Exercise;
use crate::language::source::Source;
use crate::model::answer::Returns;
use crate::model::report::Problem;
use crate::sandbox::{End, Resource, head};
use crate::support::catalogue::{Locale, msg, say};
use crate::support::error::{Error, Result};
use crate::support::files;

const APPENDED: &str = include_str!("harness/appended.rs.txt");
const BY_USIZE: &str = "use ::grader::fallback::by_usize as grader;";
const MOST_PROBLEMS: usize = 3;
const DIAGNOSTIC_BYTES: u64 = 1 << 20;

enum Attempt {
    Built,
    Failed(Vec<Diagnostic>),
    Exceeded(Resource),
}

impl Attempt {
    fn has_error(&self, is: impl Fn(&Diagnostic) -> bool) -> bool {
        matches!(self, Self::Failed(errors) if errors.iter().any(is))
    }
}

struct Build<'a> {
    compiler: &'a Compiler,
    exercise: &'a Exercise,
    source: &'a Source,
    folder: &'a Path,
    file: String,
    edition: &'static str,
}

pub fn build(
    compiler: &Compiler,
    exercise: &Exercise,
    source: &Source,
    locale: Locale,
) -> Result<std::result::Result<Program, Failure>> {
    let folder = files::temporary_folder()?;
    // For learners who declare `mod grader;` to use the stand-in on their own machine.
    fs::write(folder.path().join("grader.rs"), "pub use ::grader::{place, remove};")
        .map_err(Error::host)?;
    let file = format!("{}.rs", exercise.id);
    let mut build = Build {
        compiler,
        exercise,
        source,
        folder: folder.path(),
        file,
        edition: "--edition=2021",
    };
    if let Some(failure) = build.run(locale)? {
        return Ok(Err(failure));
    }
    Ok(Ok(Program {
        command: folder.path().join(executable()),
        args: Vec::new(),
        env: compiler.library_env(),
        readable: vec![compiler.toolchain.library.clone()],
        folder,
    }))
}

fn executable() -> String {
    format!("solver{}", std::env::consts::EXE_SUFFIX)
}

impl Build<'_> {
    /// Builds the program, or returns why it cannot be built.
    fn run(&mut self, locale: Locale) -> Result<Option<Failure>> {
        let entry = self.entry("solve");
        let mut attempt = self.attempt(Some(&entry))?;
        if attempt.has_error(|e| e.mentions("2024")) {
            self.edition = "--edition=2024";
            attempt = self.attempt(Some(&entry))?;
        }

        let type_unknown = |e: &Diagnostic| matches!(e.code(), Some("E0282" | "E0283" | "E0284"));
        if attempt.has_error(type_unknown)
            && matches!(self.attempt(Some(&format!("{entry}{BY_USIZE}")))?, Attempt::Built)
        {
            return Ok(None);
        }

        let lines = self.source.text.lines().count() as u32;
        if attempt.has_error(|e| e.reaches_past(&self.file, lines)) {
            // Our lines are blamed for an unclosed brace too. The file alone tells which it is.
            attempt = self.attempt(None)?;
            if matches!(attempt, Attempt::Built) {
                // A program may well have a helper of its own called `solve`.
                let reads_input = self.source.text.contains("stdin");
                let as_program = self.entry("::grader::fallback::solve");
                if reads_input && matches!(self.attempt(Some(&as_program))?, Attempt::Built) {
                    return Ok(None);
                }
                return Ok(Some(self.wrong_signature(locale).into()));
            }
        }
        let seconds = self.exercise.limits.build_seconds;
        Ok(match attempt {
            Attempt::Built => None,
            Attempt::Failed(errors) => Some(Failure {
                problems: self.problems(&errors, locale)?,
                repeatable: !errors.iter().all(Diagnostic::is_placeless),
            }),
            Attempt::Exceeded(resource) => {
                let slow = matches!(resource, Resource::Cpu | Resource::Wall);
                let message =
                    msg!(if slow { "build.too-slow" } else { "build.too-big" }, seconds = seconds);
                Some(Failure {
                    problems: vec![plain(locale, &message)],
                    repeatable: resource == Resource::Cpu,
                })
            }
        })
    }

    /// The lines that run the function `solver`, or else the file's own `main`.
    fn entry(&self, solver: &str) -> String {
        let call = match self.exercise.returns {
            Returns::Text => "program()".to_owned(),
            returns => format!("{}(&{solver})", returns.name()),
        };
        format!("\n{}", APPENDED.replace("{entry}", &call))
    }

    /// Builds the file with `entry` appended, or only compiles it as it is.
    fn attempt(&self, entry: Option<&str>) -> Result<Attempt> {
        let text = format!("{}{}", self.source.text, entry.unwrap_or_default());
        fs::write(self.folder.join(&self.file), text).map_err(Error::host)?;
        let output = format!("--emit=link={}", executable());
        let goal = if entry.is_some() {
            ["--crate-type=bin", &output]
        } else {
            ["--crate-type=lib", "--emit=obj"]
        };
        let args = [&[self.edition, "--crate-name=solver", &self.file], &goal[..]].concat();
        let outcome =
            self.compiler.compile(self.folder, &args, self.exercise.limits.build_seconds)?;

        let stderr = head(&outcome.streams.stderr, DIAGNOSTIC_BYTES);
        let errors = diagnostics::errors(&stderr);
        Ok(match outcome.end {
            End::Exited(0) => Attempt::Built,
            _ if !errors.is_empty() => Attempt::Failed(errors),
            End::Exceeded(resource) => Attempt::Exceeded(resource),
            // The compiler died. If it can build anything at all, this file was too much for it.
            _ => self.compiler.check_linker().map(|()| Attempt::Exceeded(Resource::Memory))?,
        })
    }

    fn problems(&self, errors: &[Diagnostic], locale: Locale) -> Result<Vec<Problem>> {
        if errors.iter().all(Diagnostic::is_placeless) {
            self.compiler.check_linker()?;
            return Ok(vec![plain(locale, &msg!("build.link"))]);
        }
        let placed = errors.iter().filter(|error| !error.is_placeless());
        let explained = |error: &Diagnostic| {
            let mut problem = error.to_problem(&self.file, self.source);
            if let Some(advice) = advice(error) {
                problem.help = vec![say!(locale, advice)];
            }
            problem
        };
        let mut problems: Vec<_> = placed.take(MOST_PROBLEMS).map(explained).collect();
        if errors.len() > MOST_PROBLEMS {
            problems.push(plain(locale, &msg!("build.more")));
        }
        Ok(problems)
    }

    fn wrong_signature(&self, locale: Locale) -> Problem {
        let mut lines = self.source.text.lines().zip(1..);
        let line = lines.find(|(line, _)| line.contains("fn solve")).map(|(_, number)| number);
        let wanted = problem::signature(self.source.language, self.exercise.returns);
        let excerpts =
            line.and_then(|line| problem::excerpt(self.source, line)).into_iter().collect();
        Problem { line, excerpts, ..plain(locale, &msg!("build.signature", signature = wanted)) }
    }
}

/// What to do about an error that comes of how submissions are built.
fn advice(error: &Diagnostic) -> Option<&'static str> {
    let names_crate = error.mentions("crate")
        && !error.message.contains("::grader")
        && !error.message.contains("`grader");
    match error.code() {
        Some("E0463") => Some("build.outside-crate"),
        Some("E0432" | "E0433") if names_crate => Some("build.outside-crate"),
        Some("E0583") => Some("build.one-file"),
        None if error.message.starts_with("couldn't read") => Some("build.one-file"),
        _ => None,
    }
}
