//! The files that a run writes, as functions of its results.

mod feedback;
mod gradebook;
mod handback;
mod page;

use std::collections::BTreeSet;
use std::io::{self, Write};

use rayon::prelude::*;

use crate::class::lms::worksheet::Worksheet;
use crate::class::marks::outcome::Outcome;
use crate::class::marks::row::{Row, Spool};
use crate::class::out::{self, Out};
use crate::course::Exercise;
use crate::grading::Grader;
use crate::language;
use crate::model::report::FORMAT_VERSION;
use crate::render::json;
use crate::support::error::{Error, Result};

pub struct Results<'a> {
    pub grader: &'a Grader<'a>,
    pub exercises: &'a [&'a Exercise],
    pub outcome: &'a Outcome,
    pub rows: &'a [Row<'a>],
    pub spool: &'a Spool,
    pub worksheet: Option<&'a Worksheet>,
}

type Writer<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

impl Results<'_> {
    pub fn write(&self, out: Out) -> Result<()> {
        let shared = self.of_the_class();
        let mut names: BTreeSet<String> =
            shared.iter().map(|(name, _)| (*name).to_owned()).collect();
        for row in self.rows {
            names.insert(out::feedback_file(&row.label.stem));
            names.extend((0..row.marks.len()).filter_map(|at| self.source_file(row, at)));
        }
        out.plan(&names)?;
        self.rows.par_iter().try_for_each(|row| self.of_a_student(row, &out))?;
        shared.into_iter().try_for_each(|(name, write)| out.write(name, write))?;
        out.finish(names)
    }

    fn of_a_student(&self, row: &Row, out: &Out) -> Result<()> {
        let record = self.spool.get(row.stored).map_err(Error::host)?;
        let text = feedback::text(&record, self.grader.locale);
        out.write(&record.feedback, |out| out.write_all(text.as_bytes()))?;
        for (at, mark) in row.marks.iter().enumerate() {
            if let Some((name, source)) =
                self.source_file(row, at).zip(mark.file.and_then(|file| file.source()))
            {
                out.write(&name, |out| out.write_all(source.text.as_bytes()))?;
            }
        }
        Ok(())
    }

    fn source_file(&self, row: &Row, at: usize) -> Option<String> {
        let file = row.marks[at].file.filter(|file| file.entry.content.is_ok())?;
        let extension = language::of_file(&file.entry.path)?.extension();
        Some(format!("{}/{}/{}.{extension}", out::SOURCES, self.exercises[at].id, row.label.stem))
    }

    fn of_the_class(&self) -> Vec<(&'static str, Writer<'_>)> {
        let Self { grader, exercises, outcome, rows, .. } = self;
        let mut files: Vec<(&str, Writer)> = Vec::new();
        // The changes come before the results that they were read from are replaced.
        if let Some(changes) = &outcome.changes {
            files.push((out::CHANGES, Box::new(|out| gradebook::changes(out, changes))));
        }
        files.push((out::RESULTS, Box::new(|out| self.json(out))));
        files.push((out::REPORT, Box::new(|out| page::write(out, self))));
        files.push((out::UNMATCHED, Box::new(|out| gradebook::unmatched(out, &outcome.unmatched))));
        files.push((out::REVIEW, Box::new(|out| gradebook::review(out, &outcome.review))));
        files.push((
            out::COPIES,
            Box::new(|out| gradebook::copies(out, &outcome.overview.copies, rows)),
        ));
        if let Some(table) = &outcome.uploads.gradebook {
            files.push((out::GRADEBOOK, Box::new(|out| gradebook::for_import(out, table))));
        }
        let (entries, locale) = (handback::entries(rows), grader.locale);
        if !entries.is_empty() {
            let write = move |out: &mut dyn Write| handback::zip(out, &entries, self.spool, locale);
            files.push((out::FEEDBACK_ZIP, Box::new(write)));
        }
        if let Some(worksheet) = self.worksheet {
            files.push((
                out::WORKSHEET,
                Box::new(|out| worksheet.fill(out, &outcome.uploads.worksheet)),
            ));
        }
        // The gradebook comes last, so that it is there only once all else is.
        files.push((out::GRADES, Box::new(|out| gradebook::grades(out, exercises, rows))));
        files
    }

    /// A student at a time, so that memory stays flat.
    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let Outcome { overview, unmatched, review, .. } = self.outcome;
        writeln!(out, "{{\n\"format_version\": {FORMAT_VERSION},")?;
        write!(out, "\"max_score\": {},\n\"students\": [", overview.max_score)?;
        for (index, row) in self.rows.iter().enumerate() {
            writeln!(out, "{}", if index == 0 { "" } else { "," })?;
            serde_json::to_writer(&mut *out, &self.spool.get(row.stored)?)?;
        }
        write!(out, "\n],\n\"unmatched\": {},\n", json::to_text(unmatched).trim_end())?;
        writeln!(out, "\"review\": {}}}", json::to_text(review))
    }
}
