//! `report.html`, written a student at a time.

use std::io::{self, Write};

use minijinja::Environment;
use minijinja::value::Serde;
use serde_json::json;

use super::Results;
use crate::model::report::Report;
use crate::render::{feedback, page, style};
use crate::support::text;

/// Where the page's template has its rows put in. No value can imitate it: values are escaped.
const ROWS: &str = "<!-- rows -->";
/// The page lists this many lines of a table that has a CSV of its own.
const MOST_LISTED: usize = 500;

pub fn write(
    out: &mut dyn Write,
    &Results { batch, outcome, rows, spool }: &Results,
) -> io::Result<()> {
    let locale = batch.grader.locale;
    let labels = locale.section("class");
    let mut unmatched: Vec<_> = outcome.unmatched.iter().collect();
    unmatched.sort_by_key(|file| !file.notable);
    unmatched.truncate(MOST_LISTED);
    let context = json!({
        "lang": locale,
        "t": labels,
        "title": batch.grader.course.title(locale),
        "class": outcome.overview,
        "names": rows.iter().map(|row| &row.label.shown).collect::<Vec<_>>(),
        "review": outcome.review.iter().take(MOST_LISTED).collect::<Vec<_>>(),
    "review_count": outcome.review.len(),
    "unmatched": unmatched,
        "unmatched_count": outcome.unmatched.len(),
        "style": format!("{}{}", page::BASE_STYLE, include_str!("page/class.css")),
        "script": include_str!("page/class.js"),
    });
    let frame = page::fill("class.html", include_str!("page/class.html"), &context);
    let frame = frame.map_err(|error| io::Error::other(error.describe(locale)))?;
    let (before, after) = frame.split_once(ROWS).unwrap_or((&frame, ""));

    let environment = Environment::new();
    let template = environment.template_from_named_str("row.html", include_str!("page/row.html"));
    let template = template.map_err(io::Error::other)?;
    out.write_all(before.as_bytes())?;
    for (index, row) in rows.iter().enumerate() {
        let record = spool.get(row.stored)?;
        let cell = |report: &Report| {
            json!({
                "score": report.score,
                "passed": report.passed(),
                "status": feedback::status(report, locale),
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
            "feedback": style::strip(&feedback::summary(&record.summary, locale)),
        });
        writeln!(out, "{}", template.render(Serde(&context)).map_err(io::Error::other)?)?;
    }
    out.write_all(after.as_bytes())
}
