//! `results.json` and `report.html`, written a student at a time.

use std::io::{self, Write};

use minijinja::Environment;
use minijinja::value::Serde;
use serde_json::json;

use super::class::Unmatched;
use super::overview::Overview;
use super::row::{Row, Spool};
use crate::model::report::{FORMAT_VERSION, Report};
use crate::render::{feedback, json, page, style};
use crate::support::catalogue::Locale;
use crate::support::text;

/// Where the page's template has its rows put in. No value can imitate it: values are escaped.
const ROWS: &str = "<!-- rows -->";
/// The page lists this many files that were not graded. The CSV has them all.
const MOST_UNMATCHED: usize = 500;

pub struct Results<'a> {
    pub title: &'a str,
    pub overview: &'a Overview,
    pub rows: &'a [Row<'a>],
    pub spool: &'a Spool,
    pub unmatched: &'a [Unmatched],
    pub locale: Locale,
}

impl Results<'_> {
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let max_score = self.overview.max_score;
        write!(
            out,
            "{{\n\"format_version\": {FORMAT_VERSION},\n\"max_score\": {max_score},\n\"students\": ["
        )?;
        for (index, row) in self.rows.iter().enumerate() {
            writeln!(out, "{}", if index == 0 { "" } else { "," })?;
            serde_json::to_writer(&mut *out, &self.spool.get(row.stored)?)?;
        }
        write!(out, "\n],\n\"unmatched\": {}}}\n", json::to_text(&self.unmatched))
    }

    pub fn write_html(&self, out: &mut dyn Write) -> io::Result<()> {
        let labels = self.locale.section("class");
        let mut unmatched: Vec<_> = self.unmatched.iter().collect();
        unmatched.sort_by_key(|file| !file.notable);
        unmatched.truncate(MOST_UNMATCHED);
        let context = json!({
            "lang": self.locale,
            "t": labels,
            "title": self.title,
            "class": self.overview,
            "names": self.rows.iter().map(|row| &row.label).collect::<Vec<_>>(),
            "unmatched": unmatched,
            "unmatched_count": self.unmatched.len(),
            "style": format!("{}{}", page::BASE_STYLE, include_str!("page/class.css")),
            "script": include_str!("page/class.js"),
        });
        let frame = page::fill("class.html", include_str!("page/class.html"), &context);
        let frame = frame.map_err(|error| io::Error::other(error.describe(self.locale)))?;
        let (before, after) = frame.split_once(ROWS).unwrap_or((&frame, ""));

        let environment = Environment::new();
        let template =
            environment.template_from_named_str("row.html", include_str!("page/row.html"));
        let template = template.map_err(io::Error::other)?;
        out.write_all(before.as_bytes())?;
        for (index, row) in self.rows.iter().enumerate() {
            let record = self.spool.get(row.stored)?;
            let cell = |report: &Report| {
                json!({
                    "score": report.score,
                    "passed": report.passed(),
                    "status": feedback::status(report, self.locale),
                    "file": text::one_line(&report.file),
                    "diagnoses": report.diagnoses.iter().map(|found| &found.id).collect::<Vec<_>>(),
                })
            };
            let context = json!({
                "index": index,
                "student": record.student,
                "name": record.name,
                "late": record.late,
                "total": record.summary.score,
                "cells": record.summary.results.iter().map(cell).collect::<Vec<_>>(),
                "feedback": style::strip(&feedback::summary(&record.summary, self.locale)),
            });
            writeln!(out, "{}", template.render(Serde(&context)).map_err(io::Error::other)?)?;
        }
        out.write_all(after.as_bytes())
    }
}
