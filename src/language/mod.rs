//! How each programming language is read and written. A language is a folder here, and a line in
//! [`ALL`]. Its toolchain is in `native`.

#[cfg(not(target_family = "wasm"))]
pub mod braces;
#[cfg(not(target_family = "wasm"))]
pub mod c;
#[cfg(not(target_family = "wasm"))]
pub mod cpp;
#[cfg(not(target_family = "wasm"))]
pub mod java;
pub mod links;
pub mod project;
pub mod python;
#[cfg(not(target_family = "wasm"))]
pub mod rust;
pub mod source;
mod statement;

use std::fmt::Debug;

use links::Links;
use python::notebook;
pub use statement::statement;

use crate::course::Exercise;
use crate::model::answer::Returns;
use crate::model::outline::Entry;
use crate::syntax::{Dialect, Syntax};

/// The limit on a submission's code.
pub const MOST_BYTES: u64 = 1 << 20;

/// The folder of a build in which a project's files are laid out.
pub const PROJECT_FOLDER: &str = "own";

/// The one for the files that the course supplies.
pub const SUPPLIED_FOLDER: &str = "supplied";

#[cfg(not(target_family = "wasm"))]
pub static ALL: [&Language; 5] = [&rust::RUST, &python::PYTHON, &cpp::CPP, &java::JAVA, &c::C];

#[cfg(target_family = "wasm")]
pub static ALL: [&Language; 1] = [&python::PYTHON];

/// The lesson's own language, in which authors also write a puzzle's rules.
pub static PYTHON: &Language = &python::PYTHON;

/// Words or the code of a compiler's error, each with the message that explains it.
pub type CommonErrors = &'static [(&'static str, &'static str)];

/// A compiler's warning that means a fault.
pub struct CommonWarning {
    /// What the compiler says has one of these in it.
    pub words: &'static [&'static str],
    /// Whether it is that fault, given what the compiler says and the code that it points at.
    pub confirms: fn(&str, &str) -> bool,
    /// That of the message that explains it.
    pub key: &'static str,
}

/// Some of a loop's items, in some order.
#[derive(Clone, Copy)]
pub enum Items {
    Backwards,
    OnlyFirst,
    AllButLast,
}

pub struct Language {
    /// As flags and JSON spell it.
    pub name: &'static str,
    /// The endings of its files, the usual one first.
    pub extensions: &'static [&'static str],
    /// The endings of files that are only ever a part of another.
    pub header_extensions: &'static [&'static str],
    /// The endings of another language's sources that its toolchain links in.
    pub helper_extensions: &'static [&'static str],
    /// Whether a build takes a compiler's time. If not, there is nothing to gain by sharing one.
    pub is_compiled: bool,
    pub dialect: &'static (dyn Dialect + Sync),
    /// What the file at this path needs of its project.
    pub links: fn(&str, &Syntax) -> Links,
    /// The first that fits an error is used.
    pub common_errors: CommonErrors,
    /// The first that fits a warning is used. With none, the compiler is not asked for any.
    pub common_warnings: &'static [CommonWarning],

    /// How many parameters the exercise's function has in it. With `None`, it can answer only as a program.
    pub arity: fn(&Exercise) -> Option<usize>,
    /// The head of the function that an exercise asks for, as a learner writes it under this name.
    pub signature: fn(&str, &Exercise) -> String,
    /// One line that defines `solve` as the number of items that an entry gives.
    pub counting: fn(&Entry) -> Option<String>,
    /// A starter that does nothing yet, for an exercise on text whose author wrote none.
    pub program_starter: &'static str,
    /// The same for an exercise with a function, which has this head.
    pub function_starter: fn(&str, &Exercise) -> String,
    /// A call of `grader`'s `place` or `remove` with these arguments, as a learner writes it.
    pub grader_call: fn(&str, &str) -> String,
    /// What a file needs before it can make such a call, if anything.
    pub grader_import: Option<&'static str>,
    /// What starts a comment of one line.
    pub comment: &'static str,
    /// What stands in for a statement that is taken out, where a bare semicolon cannot.
    pub no_statement: &'static str,
    /// The code to put round what a loop goes over, so that it gives these of its items.
    pub reordering: fn(Items) -> Option<[&'static str; 2]>,
    /// The message that has its learners' word for a list.
    pub list_word: &'static str,

    /// The paths and templates of what a learner's repository needs besides the starters.
    pub project_files: &'static [(&'static str, &'static str)],
    /// The command with which learners themselves run the file of the exercise with this id.
    pub run_command: fn(&str) -> String,
    /// The Debian package that a pipeline has to install for it, where the usual images lack it.
    pub debian_package: Option<&'static str>,
    /// The solver with which `grade doctor` tries to get out of the sandbox.
    pub escape_attempts: &'static str,
}

impl Language {
    pub fn takes_as_part(&self, path: &str) -> bool {
        let all = [self.extensions, self.header_extensions, self.helper_extensions];
        all.concat().contains(&&*ending(path))
    }

    pub fn extension(&self) -> &'static str {
        self.extensions[0]
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Debug for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

pub fn named(name: &str) -> Option<&'static Language> {
    ALL.into_iter().find(|language| language.name == name)
}

pub fn with_extension(extension: &str) -> Option<&'static Language> {
    let extension = extension.to_lowercase();
    ALL.into_iter().find(|language| language.extensions.contains(&extension.as_str()))
}

fn ending(path: &str) -> String {
    path.rsplit_once('.').unwrap_or_default().1.to_lowercase()
}

pub fn is_header(path: &str) -> bool {
    ALL.iter().any(|language| language.header_extensions.contains(&&*ending(path)))
}

/// Whether it is a source or a header.
pub fn is_code(path: &str) -> bool {
    of_file(path).is_some() || is_header(path)
}

fn is_notebook(name: &str) -> bool {
    of_file(name) == Some(PYTHON) && notebook::is_notebook(name)
}

pub fn most_bytes(name: &str) -> u64 {
    if is_notebook(name) { notebook::MOST_BYTES } else { MOST_BYTES }
}

/// The usual ending of each language, for a message.
pub fn endings() -> String {
    ALL.map(|language| format!(".{}", language.extension())).join(", ")
}

/// The author's starter, or else one that is made from the spec.
pub fn starter(exercise: &Exercise, language: &Language) -> String {
    match exercise.starter(language.extension()) {
        Some(authors) => authors.to_owned(),
        None if exercise.returns == Returns::Text => language.program_starter.to_owned(),
        None => (language.function_starter)(
            &(language.signature)(&exercise.entries[0], exercise),
            exercise,
        ),
    }
}

/// Whether a file is still the exercise's starter, comments, imports and layout aside.
pub fn is_starter(exercise: &Exercise, language: &Language, syntax: &Syntax) -> bool {
    let starter = starter(exercise, language);
    Syntax::parse(&starter, language.dialect)
        .is_ok_and(|starter| starter.code_words() == syntax.code_words())
}

/// The language that a file's name gives. Editors add an ending of their own to `ex3.rs`:
/// Notepad's is harmless, and the others are refused when the file is read.
pub fn of_file(name: &str) -> Option<&'static Language> {
    let name = name.trim_end().to_lowercase();
    let added = [".txt", ".rtf", ".doc", ".docx", ".hwp", ".html", ".htm", ".pdf"];
    let name = added.iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(&name);
    let (_, extension) = name.rsplit_once('.')?;
    // A second download of `ex3.rs.txt` is `ex3.rs (1).txt`.
    with_extension(extension.split([' ', '(', '-']).next()?)
}
