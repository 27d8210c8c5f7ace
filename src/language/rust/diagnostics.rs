//! Turns rustc's JSON diagnostics into problems that show only the learner's own lines.

use serde::Deserialize;

use crate::language::problem::underlined;
use crate::language::source::Source;
use crate::model::report::Problem;
use crate::support::text;

const MESSAGE_COLUMNS: usize = 300;

#[derive(Debug, Deserialize)]
pub struct Diagnostic {
    pub message: String,
    code: Option<Code>,
    level: String,
    spans: Vec<Span>,
    children: Vec<Diagnostic>,
}

#[derive(Debug, Deserialize)]
struct Code {
    code: String,
}

#[derive(Debug, Deserialize)]
struct Span {
    file_name: String,
    line_start: u32,
    line_end: u32,
    column_start: usize,
    column_end: usize,
    is_primary: bool,
    label: Option<String>,
    suggested_replacement: Option<String>,
    expansion: Option<Box<Expansion>>,
}

#[derive(Debug, Deserialize)]
struct Expansion {
    span: Span,
}

pub fn errors(stderr: &[u8]) -> Vec<Diagnostic> {
    let lines = stderr.split(|byte| *byte == b'\n');
    let all = lines.filter_map(|line| serde_json::from_slice::<Diagnostic>(line).ok());
    all.filter(|d| d.level == "error" && !d.message.starts_with("aborting due to")).collect()
}

/// What went wrong in a build of our own, for whoever looks after the host.
pub fn summary(stderr: &[u8]) -> String {
    let said = errors(stderr).first().map(|error| {
        let detail = error.children.last().map_or("", |child| &child.message);
        format!("{} {detail}", error.message)
    });
    text::clip(&said.unwrap_or_else(|| text::from_bytes(stderr)), 2 * MESSAGE_COLUMNS)
}

impl Span {
    /// This span, or the macro call in `file` that it came from.
    fn in_file(&self, file: &str) -> Option<&Self> {
        if self.file_name == file {
            Some(self)
        } else {
            self.expansion.as_ref()?.span.in_file(file)
        }
    }
}

impl Diagnostic {
    pub fn code(&self) -> Option<&str> {
        self.code.as_ref().map(|code| code.code.as_str())
    }

    pub fn mentions(&self, words: &str) -> bool {
        self.message.contains(words) || self.children.iter().any(|child| child.mentions(words))
    }

    /// Whether it concerns no place in the source, as a linker's failure does.
    pub fn is_placeless(&self) -> bool {
        self.spans.is_empty()
    }

    /// Whether it reaches into the lines that were appended to the learner's `lines`.
    pub fn reaches_past(&self, file: &str, lines: u32) -> bool {
        let mut spans = self.spans.iter().filter_map(|span| span.in_file(file));
        spans.any(|span| span.line_end > lines)
    }

    pub fn to_problem(&self, file: &str, source: &Source) -> Problem {
        let tidy = |message: &str| text::clip(&text::one_line(message), MESSAGE_COLUMNS);
        let own = self.spans.iter().filter_map(|span| Some((span, span.in_file(file)?)));
        let mut own: Vec<_> = own.collect();
        own.sort_by_key(|(span, _)| !span.is_primary);
        own.truncate(3);
        let line = own.first().map(|(_, at)| at.line_start);
        own.sort_by_key(|(_, at)| at.line_start);
        let excerpts = own.iter().filter_map(|(span, at)| {
            let end = if at.line_end == at.line_start { at.column_end } else { usize::MAX };
            let mut excerpt = underlined(source, at.line_start, at.column_start, end)?;
            excerpt.label = span.label.as_deref().map(tidy);
            Some(excerpt)
        });

        // Advice about Cargo, or about the harness's own types, is of no use here.
        let useless =
            ["cargo ", "Cargo.toml", "grader::", "Integer`", "/", "other types implement"];
        let help = self.children.iter().filter(|child| child.level == "help");
        let help = help.filter(|child| !useless.iter().any(|word| child.message.contains(word)));
        let help = help.map(|child| match &child.spans[..] {
            [Span { suggested_replacement: Some(code), .. }] if !code.trim().is_empty() => {
                tidy(&format!("{}: `{}`", child.message, code.trim()))
            }
            _ => tidy(&child.message),
        });
        Problem {
            message: tidy(&self.message),
            code: self.code().map(str::to_owned),
            line,
            excerpts: excerpts.collect(),
            help: help.take(2).collect(),
        }
    }
}
