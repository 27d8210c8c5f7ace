//! How each programming language is read and written. A language is a folder here, and a line in
//! [`ALL`]. Its toolchain is in `native`.

pub mod braces;
pub mod c;
pub mod cpp;
pub mod java;
pub mod links;
pub mod project;
pub mod python;
pub mod rust;
pub mod source;

use std::fmt::Debug;

use links::Links;

use crate::course::Exercise;
use crate::model::answer::Returns;
use crate::model::outline::Entry;
use crate::model::part::Joined;
use crate::support::catalogue::{Locale, fill};
use crate::syntax::{Dialect, Syntax};

/// The limit on a submission's code.
pub const MOST_BYTES: u64 = 1 << 20;

/// The folder of a build in which a project's files are laid out.
pub const PROJECT_FOLDER: &str = "own";

pub static ALL: [&dyn Language; 5] = [&rust::Rust, &python::Python, &cpp::Cpp, &java::Java, &c::C];

/// The lesson's own language, in which authors also write a puzzle's rules.
pub static PYTHON: &dyn Language = &python::Python;

/// Words or the code of a compiler's error, each with the message that explains it.
pub type CommonErrors = &'static [(&'static str, &'static str)];

/// Some of a loop's items, in some order.
#[derive(Clone, Copy)]
pub enum Items {
    Backwards,
    OnlyFirst,
    AllButLast,
}

pub trait Language: Debug + Sync {
    /// As flags and JSON spell it.
    fn name(&self) -> &'static str;

    /// The endings of its files, the usual one first.
    fn extensions(&self) -> &'static [&'static str];

    /// The endings of files that are only ever a part of another.
    fn header_extensions(&self) -> &'static [&'static str] {
        &[]
    }

    /// The endings of another language's sources that its toolchain links in.
    fn helper_extensions(&self) -> &'static [&'static str] {
        &[]
    }

    fn dialect(&self) -> &'static dyn Dialect;

    /// What starts a comment of one line.
    fn comment(&self) -> &'static str {
        "//"
    }

    /// What the file at this path needs of its project.
    fn links(&self, file: &str, syntax: &Syntax) -> Links;

    /// Whether it can write the exercise's function. If not, it can answer only as a program.
    fn has_function_for(&self, _exercise: &Exercise) -> bool {
        true
    }

    /// One line that defines `solve` as the number of items that `entry` gives.
    fn counting(&self, _entry: &Entry) -> Option<String> {
        None
    }

    /// The first that fits an error is used.
    fn common_errors(&self) -> CommonErrors;

    /// The message that has its learners' word for a list.
    fn list_word(&self) -> &'static str {
        "feedback.list"
    }

    /// The head of the function that an exercise asks for, as a learner writes it.
    fn signature(&self, name: &str, exercise: &Exercise) -> String;

    /// A starter that does nothing yet, for an exercise on text whose author wrote none.
    fn program_starter(&self) -> &'static str;

    /// The same for an exercise with a function, which has this head.
    fn function_starter(&self, head: &str, exercise: &Exercise) -> String;

    /// Whether a build takes a compiler's time. If not, there is nothing to gain by sharing one.
    fn is_compiled(&self) -> bool {
        true
    }

    /// What stands in for a statement that is taken out, where a bare semicolon cannot.
    fn no_statement(&self) -> &'static str {
        ""
    }

    /// The code to put round what a loop goes over, so that it gives these of its items.
    fn reordering(&self, _items: Items) -> Option<[&'static str; 2]> {
        None
    }

    /// A call of `grader`'s `place` or `remove`, as a learner writes it.
    fn grader_call(&self, name: &str, arguments: &str) -> String;

    /// What a file needs before it can make such a call, if anything.
    fn grader_import(&self) -> Option<&'static str> {
        None
    }

    /// The paths and templates of what a learner's repository needs besides the starters.
    fn project_files(&self) -> &'static [(&'static str, &'static str)];

    /// The command with which learners run an exercise's file themselves.
    fn run_command(&self, id: &str) -> String;

    /// The Debian package that a pipeline has to install for it, where the usual images lack it.
    fn debian_package(&self) -> Option<&'static str> {
        None
    }

    /// The solver with which `grade doctor` tries to get out of the sandbox.
    fn escape_attempts(&self) -> &'static str;

    /// The code in a file of this name, where the file holds more than code. `None` if it is damaged.
    fn extract(&self, _name: &str, text: String) -> Option<Joined> {
        Some(Joined::whole(text))
    }

    /// How large a file of this name may be.
    fn most_bytes(&self, _name: &str) -> u64 {
        MOST_BYTES
    }

    fn takes_as_part(&self, path: &str) -> bool {
        let all = [self.extensions(), self.header_extensions(), self.helper_extensions()];
        all.concat().contains(&&*ending(path))
    }

    fn extension(&self) -> &'static str {
        self.extensions()[0]
    }
}

impl PartialEq for dyn Language {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

pub fn named(name: &str) -> Option<&'static dyn Language> {
    ALL.into_iter().find(|language| language.name() == name)
}

pub fn with_extension(extension: &str) -> Option<&'static dyn Language> {
    let extension = extension.to_lowercase();
    ALL.into_iter().find(|language| language.extensions().contains(&extension.as_str()))
}

fn ending(path: &str) -> String {
    path.rsplit_once('.').unwrap_or_default().1.to_lowercase()
}

pub fn is_header(path: &str) -> bool {
    ALL.iter().any(|language| language.header_extensions().contains(&&*ending(path)))
}

/// Whether it is a source or a header.
pub fn is_code(path: &str) -> bool {
    of_file(path).is_some() || is_header(path)
}

pub fn most_bytes(name: &str) -> u64 {
    of_file(name).map_or(MOST_BYTES, |language| language.most_bytes(name))
}

/// The usual ending of each language, for a message.
pub fn endings() -> String {
    ALL.map(|language| format!(".{}", language.extension())).join(", ")
}

/// An exercise's statement, with any calls in it written as `language` writes them.
pub fn statement(exercise: &Exercise, language: &dyn Language, locale: Locale) -> String {
    let call = |name| (name, language.grader_call(name, &exercise.piece_names()));
    let signature = ("signature", language.signature(&exercise.entries[0], exercise));
    fill(exercise.statement.get(locale), &[call("place"), call("remove"), signature])
}

/// The author's starter, or else one that is made from the spec.
pub fn starter(exercise: &Exercise, language: &dyn Language) -> String {
    match exercise.starter(language.extension()) {
        Some(authors) => authors.to_owned(),
        None if exercise.returns == Returns::Text => language.program_starter().to_owned(),
        None => {
            language.function_starter(&language.signature(&exercise.entries[0], exercise), exercise)
        }
    }
}

/// Whether a file is still the exercise's starter, comments, imports and layout aside.
pub fn is_starter(exercise: &Exercise, language: &dyn Language, syntax: &Syntax) -> bool {
    let starter = starter(exercise, language);
    Syntax::parse(&starter, language.dialect())
        .is_ok_and(|starter| starter.code_words() == syntax.code_words())
}

/// The language that a file's name gives. Editors add an ending of their own to `ex3.rs`:
/// Notepad's is harmless, and the others are refused when the file is read.
pub fn of_file(name: &str) -> Option<&'static dyn Language> {
    let name = name.trim_end().to_lowercase();
    let added = [".txt", ".rtf", ".doc", ".docx", ".hwp", ".html", ".htm", ".pdf"];
    let name = added.iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(&name);
    let (_, extension) = name.rsplit_once('.')?;
    // A second download of `ex3.rs.txt` is `ex3.rs (1).txt`.
    with_extension(extension.split([' ', '(', '-']).next()?)
}
