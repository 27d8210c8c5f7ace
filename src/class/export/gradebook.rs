//! The CSV files of a batch.

use std::io::{self, Write};

use csv::QuoteStyle::{Necessary, NonNumeric};

use crate::class::intake::Unmatched;
use crate::class::intake::table::{BYTE_ORDER_MARK, Rows};
use crate::class::marks::changes::Change;
use crate::class::marks::overview::Group;
use crate::class::marks::row::Row;
use crate::class::model::{Line, Points};
use crate::class::people::students::Student;
use crate::course::Exercise;
use crate::support::text;

/// Text that a spreadsheet will not evaluate.
fn cell(text: &str) -> String {
    let formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{}", if formula { "'" } else { "" }, text::one_line(text))
}

fn table(out: &mut dyn Write, rows: impl Iterator<Item = Vec<String>>) -> io::Result<()> {
    // In some locales a bare semicolon would start a new cell.
    let risky = |cell: &String| cell.contains(';') || cell.starts_with('\'');
    let mut builder = csv::WriterBuilder::new();
    builder.terminator(csv::Terminator::CRLF).buffer_capacity(1024);
    for row in rows {
        let style = if row.iter().any(risky) { NonNumeric } else { Necessary };
        let mut line = builder.quote_style(style).from_writer(Vec::new());
        line.write_record(row)?;
        out.write_all(&line.into_inner().map_err(csv::IntoInnerError::into_error)?)?;
    }
    Ok(())
}

pub fn grades(out: &mut dyn Write, exercises: &[&Exercise], rows: &[Row]) -> io::Result<()> {
    type Column = (&'static str, fn(&Student) -> Option<String>);
    let mut known: Vec<Column> = vec![
        ("name", |student| student.name().map(Into::into)),
        ("id", |student| student.id().map(Into::into)),
        ("section", |student| student.section().map(Into::into)),
        ("team", Student::team),
    ];
    known.retain(|(_, of)| rows.iter().any(|row| of(row.student).is_some()));
    let mut headings = vec!["student"];
    headings.extend(exercises.iter().map(|exercise| exercise.id.as_str()));
    headings.extend(["total", "late", "diagnoses"]);
    headings.extend(known.iter().map(|(heading, _)| *heading));
    let line = |row: &Row| {
        let mut bugs = Vec::new();
        let mut cells = vec![cell(&row.label.shown)];
        for mark in &row.marks {
            cells.push(mark.score.to_string());
            bugs.extend(mark.diagnoses.iter().map(|(bug, _)| format!("{}:{bug}", mark.exercise)));
        }
        cells.extend([row.total().to_string(), row.late.join(" "), bugs.join(" ")]);
        cells.extend(known.iter().map(|(_, of)| cell(&of(row.student).unwrap_or_default())));
        cells
    };
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    let headings = headings.into_iter().map(str::to_owned).collect();
    table(out, [headings].into_iter().chain(rows.iter().map(line)))
}

/// An LMS's importer is not known to take a byte-order mark.
pub fn for_import(out: &mut dyn Write, rows: &Rows) -> io::Result<()> {
    table(out, rows.iter().map(|row| row.iter().map(|text| cell(text)).collect()))
}

pub fn unmatched(out: &mut dyn Write, files: &[Unmatched]) -> io::Result<()> {
    let lines = files
        .iter()
        .map(|file| [&file.file, file.student.as_deref().unwrap_or_default(), &file.reason]);
    listing(out, ["file", "student", "reason"], lines)
}

pub fn review(out: &mut dyn Write, lines: &[Line]) -> io::Result<()> {
    let lines = lines.iter().map(|line| [&line.student, &line.exercise, line.reason, &line.detail]);
    listing(out, ["student", "exercise", "reason", "detail"], lines)
}

pub fn changes(out: &mut dyn Write, changes: &[Change]) -> io::Result<()> {
    let mark = |mark: Option<Points>| mark.map(|mark| mark.to_string()).unwrap_or_default();
    let lines = changes
        .iter()
        .map(|one| [one.student.clone(), one.exercise.clone(), mark(one.before), mark(one.after)]);
    listing(out, ["student", "exercise", "before", "after"], lines)
}

pub fn copies(out: &mut dyn Write, groups: &[Group], rows: &[Row]) -> io::Result<()> {
    let lines = groups.iter().zip(1_usize..).flat_map(|(group, number)| {
        let labels = group.students.iter().map(|at| rows[*at].label.shown.clone());
        labels.map(move |label| [group.id.clone(), number.to_string(), label])
    });
    listing(out, ["exercise", "group", "student"], lines)
}

/// A table of text, for people.
fn listing<const N: usize>(
    out: &mut dyn Write,
    headings: [&str; N],
    rows: impl Iterator<Item = [impl AsRef<str>; N]>,
) -> io::Result<()> {
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    let rows = rows.map(|row| row.map(|text| cell(text.as_ref())));
    table(out, [headings.map(cell)].into_iter().chain(rows).map(Vec::from))
}
