//! The files that a run writes, as functions of its results.

mod feedback;
mod gradebook;
mod handback;
mod page;

use std::collections::BTreeSet;
use std::io::{self, Write};

use rayon::prelude::*;

use crate::class::lms::worksheet::Worksheet;
use crate::class::marks::outcome::Results;
use crate::class::marks::row::{Mark, Row};
use crate::class::out::{self, Out};
use crate::language;
use crate::model::report::FORMAT_VERSION;
use crate::render::json;
use crate::support::error::{Error, Result};

type Writer<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

pub fn write(results: &Results, worksheet: Option<&Worksheet>, out: Out) -> Result<()> {
    let shared = of_the_class(results, worksheet);
    let mut names = BTreeSet::from_iter(shared.iter().map(|(name, _)| (*name).to_owned()));
    for row in results.rows {
        names.insert(out::feedback_file(&row.label.stem));
        names.extend(row.marks.iter().filter_map(|mark| source_file(row, mark)));
    }
    out.plan(&names)?;
    results.rows.par_iter().try_for_each(|row| of_a_student(results, row, &out))?;
    shared.into_iter().try_for_each(|(name, write)| out.write(name, write))?;
    out.finish(names)
}

fn of_a_student(results: &Results, row: &Row, out: &Out) -> Result<()> {
    let record = results.spool.get(row.stored).map_err(Error::host)?;
    let text = feedback::text(&record, results.grader.locale);
    out.write(&record.feedback, |out| out.write_all(text.as_bytes()))?;
    for mark in &row.marks {
        if let Some(name) = source_file(row, mark)
            && let Some(source) = mark.source()
        {
            out.write(&name, |out| out.write_all(source.text.as_bytes()))?;
        }
    }
    Ok(())
}

fn source_file(row: &Row, mark: &Mark) -> Option<String> {
    let file = mark.file.filter(|file| file.entry.content.is_ok())?;
    let extension = language::of_file(&file.entry.path)?.extension();
    Some(format!("{}/{}/{}.{extension}", out::SOURCES, mark.exercise, row.label.stem))
}

fn of_the_class<'a>(
    results: &'a Results,
    worksheet: Option<&'a Worksheet>,
) -> Vec<(&'static str, Writer<'a>)> {
    let Results { grader, exercises, outcome, rows, spool } = results;
    let mut files = Vec::new();
    let mut add = |name, write: Writer<'a>| files.push((name, write));
    // The changes come before the results that they were read from are replaced.
    if let Some(changes) = &outcome.changes {
        add(out::CHANGES, Box::new(|out| gradebook::changes(out, changes)));
    }
    add(out::RESULTS, Box::new(|out| write_json(out, results)));
    add(out::REPORT, Box::new(|out| page::write(out, results)));
    add(out::UNMATCHED, Box::new(|out| gradebook::unmatched(out, &outcome.unmatched)));
    add(out::REVIEW, Box::new(|out| gradebook::review(out, &outcome.review)));
    add(out::COPIES, Box::new(|out| gradebook::copies(out, &outcome.overview.copies, rows)));
    if let Some(table) = &outcome.uploads.gradebook {
        add(out::GRADEBOOK, Box::new(|out| gradebook::for_import(out, table)));
    }
    let (entries, locale) = (handback::entries(rows), grader.locale);
    if !entries.is_empty() {
        add(out::FEEDBACK_ZIP, Box::new(move |out| handback::zip(out, &entries, spool, locale)));
    }
    if let Some(worksheet) = worksheet {
        add(out::WORKSHEET, Box::new(|out| worksheet.fill(out, &outcome.uploads.worksheet)));
    }
    // The marks come last, so that they are there only once all else is.
    add(out::GRADES, Box::new(|out| gradebook::grades(out, exercises, rows)));
    files
}

/// A student at a time, so that memory stays flat.
fn write_json(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    let Results { outcome, rows, spool, .. } = results;
    writeln!(out, "{{\n\"format_version\": {FORMAT_VERSION},")?;
    write!(out, "\"max_score\": {},\n\"students\": [", outcome.overview.max_score)?;
    for (index, row) in rows.iter().enumerate() {
        writeln!(out, "{}", if index == 0 { "" } else { "," })?;
        serde_json::to_writer(&mut *out, &spool.get(row.stored)?)?;
    }
    write!(out, "\n],\n\"unmatched\": {},\n", json::to_text(&outcome.unmatched).trim_end())?;
    writeln!(out, "\"review\": {}}}", json::to_text(&outcome.review))
}
