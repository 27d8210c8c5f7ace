//! Turns rustc's JSON diagnostics into complaints about the learner's own lines.

use std::path::Path;

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};

use crate::language::PROJECT_FOLDER;
use crate::model::failure::{Advice, Complaint, Place};
use crate::support::text;
use crate::syntax::Syntax;

const MOST_PLACES: usize = 3;

/// The errors of one compilation.
pub struct Errors(Vec<Diagnostic>);

pub fn read(stderr: &[u8]) -> Errors {
    let lines = stderr.split(|byte| *byte == b'\n');
    let all = lines.filter_map(|line| serde_json::from_slice::<Diagnostic>(line).ok());
    let is_error = |found: &Diagnostic| {
        found.level == DiagnosticLevel::Error && !found.message.starts_with("aborting due to")
    };
    Errors(all.filter(is_error).collect())
}

/// What went wrong in a build of our own, for whoever looks after the host.
pub fn summary(stderr: &[u8]) -> String {
    let said = read(stderr).0.first().map(|error| {
        let detail = error.children.last().map_or("", |child| &child.message);
        format!("{} {detail}", error.message)
    });
    said.unwrap_or_else(|| text::from_bytes(stderr))
}

impl Errors {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Whether they concern no place in the source, as a linker's failure does.
    pub fn are_placeless(&self) -> bool {
        self.0.iter().all(|error| error.spans.is_empty())
    }

    /// Whether one reaches into the lines that were appended to the learner's `lines`.
    pub fn reach_past(&self, file: &str, lines: usize) -> bool {
        let spans = self.0.iter().flat_map(|error| &error.spans);
        spans.filter_map(|span| in_file(span, file)).any(|span| span.line_end > lines)
    }

    pub fn lack_a_type(&self) -> bool {
        self.0.iter().any(|error| matches!(code(error), Some("E0282" | "E0283" | "E0284")))
    }

    pub fn complaints(&self, file: &str, syntax: &Syntax) -> Vec<Complaint> {
        let placed = self.0.iter().filter(|error| !error.spans.is_empty());
        placed.map(|error| complaint(error, file, syntax)).collect()
    }
}

fn code(error: &Diagnostic) -> Option<&str> {
    error.code.as_ref().map(|code| code.code.as_str())
}

/// This span, or the macro call in `file` or its modules that it came from.
fn in_file<'a>(span: &'a DiagnosticSpan, file: &str) -> Option<&'a DiagnosticSpan> {
    let is_own = span.file_name == file || Path::new(&span.file_name).starts_with(PROJECT_FOLDER);
    if is_own { Some(span) } else { in_file(&span.expansion.as_ref()?.span, file) }
}

fn complaint(error: &Diagnostic, file: &str, syntax: &Syntax) -> Complaint {
    let mut spans: Vec<_> = error.spans.iter().collect();
    spans.sort_by_key(|span| !span.is_primary);
    let places = spans.iter().filter_map(|span| {
        let at = in_file(span, file)?;
        let end = if at.line_end == at.line_start { at.column_end } else { usize::MAX };
        let line = at.line_start as u32;
        Some(Place { line, columns: at.column_start..end, label: span.label.clone() })
    });
    let places: Vec<Place> = places.take(MOST_PLACES).collect();

    // Advice about Cargo, or about the harness's own types, is of no use here.
    let useless = ["cargo ", "Cargo.toml", "grader::", "Integer`", "/", "other types implement"];
    let help = error.children.iter().filter(|child| child.level == DiagnosticLevel::Help);
    let help = help.filter(|child| !useless.iter().any(|word| child.message.contains(word)));
    Complaint {
        message: error.message.clone(),
        code: code(error).map(str::to_owned),
        advice: advice(error, places.first(), syntax),
        help: help.map(suggestion).collect(),
        places,
    }
}

/// The help, with the line as the compiler would have it.
fn suggestion(help: &Diagnostic) -> String {
    let mended = match &help.spans[..] {
        [only] => mended_line(only),
        _ => None,
    };
    mended.map_or(help.message.clone(), |line| format!("{}: `{}`", help.message, line.trim()))
}

fn mended_line(span: &DiagnosticSpan) -> Option<String> {
    let replacement = span.suggested_replacement.as_deref()?;
    let line = match &span.text[..] {
        [line] if !replacement.contains('\n') => line,
        _ => return Some(replacement.to_owned()).filter(|text| !text.trim().is_empty()),
    };
    let before: String = line.text.chars().take(line.highlight_start.saturating_sub(1)).collect();
    let after: String = line.text.chars().skip(line.highlight_end.saturating_sub(1)).collect();
    // The line may have the harness's own call in it.
    Some(format!("{before}{replacement}{after}")).filter(|line| !line.contains("__grade"))
}

/// What to do about an error that comes of how submissions are built.
fn advice(error: &Diagnostic, place: Option<&Place>, syntax: &Syntax) -> Option<Advice> {
    match code(error) {
        Some("E0463") => Some(Advice::OnlyStandardLibrary),
        Some("E0583") => Some(Advice::OneFile),
        Some("E0432" | "E0433") => match path_root(place?, syntax)? {
            "crate" | "super" => Some(Advice::OneFile),
            "std" | "core" | "self" | "grader" => None,
            // A capital starts a type that was not imported, and the compiler's help fits that.
            root => root.starts_with(char::is_lowercase).then_some(Advice::OnlyStandardLibrary),
        },
        None if error.message.starts_with("couldn't read") => Some(Advice::OneFile),
        _ => None,
    }
}

/// The first part of the path at `place`: the `rand` of `rand::Rng`.
fn path_root<'s>(place: &Place, syntax: &'s Syntax) -> Option<&'s str> {
    let offset = text::offset_of(syntax.text(), place.line, place.columns.start)?;
    let word = syntax.at(offset)?;
    let is_path = |kind: &str| kind.starts_with("scoped_") || kind.starts_with("use_");
    let path = word.lineage().skip(1).take_while(|outer| is_path(outer.kind())).last();
    let mut parts = path.unwrap_or(word).descendants().into_iter();
    let root =
        parts.find(|part| matches!(part.kind(), "identifier" | "crate" | "super" | "self"))?;
    // `io::stdin()` with no `use std::io` names no outside crate.
    let is_std_module = ["io", "collections", "cmp", "fmt", "mem", "iter"].contains(&root.text());
    Some(if is_std_module { "std" } else { root.text() })
}
