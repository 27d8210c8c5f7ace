//! Lines of the learner's source, with their underlines.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::style::{BAD, COLUMNS, DIM, paint, strip};
use crate::model::report::{Cell, Excerpt, Report};
use crate::support::catalogue::{Locale, say};
use crate::support::text;

const INDENT: &str = "  ";
/// What a heading keeps free beside the file's name: for a line's number, or for a cell and its line.
const ROOM_FOR_LINE: usize = 12;
const ROOM_FOR_CELL: usize = 28;

/// Each file's name with the line of it that matters most, which is `main` if that is in it, and
/// then its excerpts.
pub fn excerpts(
    report: &Report,
    excerpts: &[Excerpt],
    main: (Option<&str>, u32),
    locale: Locale,
) -> Vec<String> {
    let mut rows = Vec::new();
    for same_file in excerpts.chunk_by(|one, next| one.file == next.file) {
        let file = same_file[0].file.as_deref();
        let name = |room: usize| short_name(file.unwrap_or(&report.file), COLUMNS - room);
        if !report.is_in_cells(file) {
            let line = if main.0 == file { main.1 } else { same_file[0].line };
            rows.extend(under(&format!("{}:{line}", name(ROOM_FOR_LINE)), same_file));
            continue;
        }
        for excerpt in same_file {
            let (cell, line) = Cell::of(&report.cells, excerpt.line).unwrap_or((1, excerpt.line));
            let place = say!(locale, "feedback.in-cell", cell = cell, line = line);
            let heading = format!("{}, {place}", name(ROOM_FOR_CELL));
            rows.extend(under(&heading, &[Excerpt { line, ..excerpt.clone() }]));
        }
    }
    rows
}

/// A path in at most `most` columns: its last part, if the whole is too long.
pub fn short_name(path: &str, most: usize) -> String {
    let last = path.rsplit(['/', '\\']).next().unwrap_or(path);
    text::clip(&text::one_line(if text::width(path) <= most { path } else { last }), most)
}

fn under(heading: &str, excerpts: &[Excerpt]) -> Vec<String> {
    let renderer = Renderer::styled().error(BAD).line_num(DIM).term_width(usize::MAX / 2);
    let digits = excerpts.iter().map(|excerpt| excerpt.line.to_string().len()).max().unwrap_or(1);
    let mut rows = vec![format!("{INDENT}{heading}")];
    for same_line in excerpts.chunk_by(|a, b| a.line == b.line) {
        let drawn = renderer.render(&[Group::with_level(Level::ERROR).element(snippet(same_line))]);
        let indent = " ".repeat(digits - same_line[0].line.to_string().len());
        // The renderer sets a snippet off with empty gutters, and feedback has one screen.
        let filled = drawn.lines().filter(|row| !matches!(strip(row).trim(), "|" | ":::" | ""));
        rows.extend(filled.map(|row| format!("{INDENT}{indent}{row}")));

        let gutter = format!("{INDENT}{} {} ", " ".repeat(digits), paint(DIM, "|"));
        let too_long = same_line.iter().filter(|excerpt| !label_fits(excerpt));
        for label in too_long.filter_map(|excerpt| excerpt.label.as_deref()) {
            let wrapped = text::wrap(label, COLUMNS - text::width(&strip(&gutter)));
            rows.extend(wrapped.lines().map(|row| format!("{gutter}{}", paint(BAD, row))));
        }
    }
    rows
}

fn snippet(same_line: &[Excerpt]) -> Snippet<'_, annotate_snippets::Annotation<'_>> {
    let first = &same_line[0];
    let mut snippet = Snippet::source(&first.text).line_start(first.line as usize).fold(false);
    for excerpt in same_line {
        let Some((start, width)) = excerpt.underline else { continue };
        let span = text::offset(&first.text, start)..text::offset(&first.text, start + width);
        let label = if label_fits(excerpt) { excerpt.label.as_deref() } else { None };
        snippet = snippet.annotation(AnnotationKind::Primary.span(span).label(label));
    }
    snippet
}

/// Whether the label has room beside its underline. A longer one goes below it.
fn label_fits(excerpt: &Excerpt) -> bool {
    let gutter = INDENT.len() + excerpt.line.to_string().len().max(2) + " | ".len();
    let underlined = excerpt.underline.map_or(0, |(start, width)| start + width);
    gutter + underlined + 1 + excerpt.label.as_deref().map_or(0, text::width) < COLUMNS
}
