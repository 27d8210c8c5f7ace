//! Why a file could not be run, in the learner's terms.

use crate::language::source::{Language, Source};
use crate::model::answer::Returns;
use crate::model::report::{Excerpt, Problem};
use crate::support::catalogue::{Locale, Msg};
use crate::support::{pasted, text};

const EXCERPT_COLUMNS: usize = 68;

/// Why a file was not run.
#[derive(Debug)]
pub struct Failure {
    pub problems: Vec<Problem>,
    /// False if a busy host may be to blame.
    pub repeatable: bool,
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem], repeatable: true }
    }
}

/// The function that an exercise asks for, as a learner writes it.
pub fn signature(language: Language, returns: Returns) -> &'static str {
    match (language, returns) {
        (Language::Python, _) => "def solve(n):",
        (Language::Rust, Returns::List) => "fn solve(n: usize) -> Option<Vec<usize>>",
        (Language::Rust, _) => "fn solve(n: usize) -> u64",
    }
}

pub fn plain(locale: Locale, message: &Msg) -> Problem {
    Problem { message: text::visible(&locale.say(message)), ..Problem::default() }
}

/// Line `line` of the source, without its indentation.
pub fn excerpt(source: &Source, line: u32) -> Option<Excerpt> {
    let text = text::clip(&text::visible(source.line(line)?.trim()), EXCERPT_COLUMNS);
    Some(Excerpt { line, text, underline: None, label: None })
}

/// The line, with the characters from `start` to before `end` (counted from 1) underlined.
pub fn underlined(source: &Source, line: u32, start: usize, end: usize) -> Option<Excerpt> {
    let chars: Vec<char> = source.line(line)?.chars().collect();
    let indent = chars.iter().take_while(|c| c.is_whitespace()).count();
    let column = |to: usize| {
        let before: String = chars.iter().take(to.saturating_sub(1)).skip(indent).collect();
        text::width(&text::visible(&before))
    };
    let (from, to) = (column(start), column(end).min(EXCERPT_COLUMNS));
    let underline = (from < EXCERPT_COLUMNS).then(|| (from, to.saturating_sub(from).max(1)));
    Some(Excerpt { underline, ..excerpt(source, line)? })
}

/// Names a character from a web page or a word processor, if a failing line holds one.
/// In a comment or a string it would be harmless, so only the lines with errors are searched.
pub fn pasted_character(locale: Locale, source: &Source, problems: &[Problem]) -> Option<Problem> {
    let line = problems.first()?.line?;
    let whole = source.line(line)?;
    let code = whole.split(if source.language == Language::Rust { "//" } else { "#" }).next()?;
    let (at, message) = pasted::find(code, line as usize, &source.text)?;
    let message = locale.say(&message);
    let excerpts = underlined(source, line, at, at + 1).into_iter().collect();
    Some(Problem { message, line: Some(line), excerpts, ..Problem::default() })
}
