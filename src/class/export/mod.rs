//! The files that a run writes, as functions of its results.

mod gradebook;
mod page;

use std::io::{self, Write};

use super::labels::Label;
use super::out::{self, Out};
use super::row::{Record, Row, Spool};
use super::{Batch, Outcome};
use crate::model::report::FORMAT_VERSION;
use crate::render::{feedback, json, style};
use crate::support::catalogue::Locale;
use crate::support::error::Result;

pub struct Results<'a> {
    pub batch: &'a Batch<'a>,
    pub outcome: &'a Outcome,
    pub rows: &'a [Row<'a>],
    pub spool: &'a Spool,
}

type Writer<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

impl Results<'_> {
    /// Writes the files that concern the whole class, and returns their names.
    pub fn write(&self, out: &Out) -> Result<Vec<String>> {
        let Self { batch, outcome, rows, .. } = self;
        let mut files: Vec<(&str, Writer)> = vec![
            (out::RESULTS, Box::new(|out| self.json(out))),
            (out::REPORT, Box::new(|out| page::write(out, self))),
            (out::UNMATCHED, Box::new(|out| gradebook::unmatched(out, &outcome.unmatched))),
            (out::REVIEW, Box::new(|out| gradebook::review(out, &outcome.review))),
        ];
        if rows.iter().any(|row| row.canvas_id().is_some()) {
            let points = outcome.overview.max_score;
            files.push((
                out::CANVAS,
                Box::new(move |out| gradebook::canvas(out, batch.assignment, points, rows)),
            ));
        }
        // The gradebook comes last, so that it is there only once all else is.
        files.push((out::GRADES, Box::new(|out| gradebook::grades(out, batch.exercises, rows))));
        files
            .into_iter()
            .map(|(name, write)| out.write(name, write).map(|()| name.to_owned()))
            .collect()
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

pub fn feedback_file(label: &Label) -> String {
    format!("{}/{}.txt", out::FEEDBACK, label.stem)
}

pub fn feedback(out: &mut dyn Write, record: &Record, locale: Locale) -> io::Result<()> {
    write!(
        out,
        "{}\n\n{}",
        record.student,
        style::strip(&feedback::summary(&record.summary, locale))
    )
}
