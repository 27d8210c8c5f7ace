//! `report.html`, written a student at a time.

use std::collections::BTreeMap;
use std::io::{self, Write};

use minijinja::Environment;
use minijinja::value::Serde;
use serde_json::json;

use super::{Results, handback};
use crate::class::marks::row::Row;
use crate::model::report::{Report, Summary, Ungraded};
use crate::render::{feedback, page, style};
use crate::support::text;

/// Where the page's template has its rows put in. No value can imitate it: values are escaped.
const ROWS: &str = "<!-- rows -->";
/// The page lists this many lines of a table that has a CSV of its own.
const MOST_LISTED: usize = 500;
/// A source is cut here. The folder `sources` has all of it.
const SOURCE_COLUMNS: usize = 20_000;

pub fn write(
    out: &mut dyn Write,
    &Results { batch, outcome, rows, spool, .. }: &Results,
) -> io::Result<()> {
    let locale = batch.grader.locale;
    let labels = locale.section("class");
    let mut unmatched: Vec<_> = outcome.unmatched.iter().collect();
    unmatched.sort_by_key(|file| !file.notable);
    unmatched.truncate(MOST_LISTED);
    let mut sections: Vec<String> =
        rows.iter().filter_map(|row| row.student.section().map(text::one_line)).collect();
    sections.sort_by(|a, b| natord::compare(a, b));
    sections.dedup();
    let has_ids = rows.iter().any(|row| row.student.id().is_some());
    let context = json!({
        "lang": locale,
        "t": labels,
        "title": batch.grader.course.title(locale),
        "class": outcome.overview,
        "names": rows.iter().map(Row::named).collect::<Vec<_>>(),
    "roster_names": rows.iter().map(|row| (&row.label.shown, row.named())).collect::<BTreeMap<_, _>>(),
    "sections": sections,
    "has_ids": has_ids,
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
        let cell = |(at, report): (usize, &Report)| {
            let source = row.marks[at].file.and_then(|file| file.source());
            let causes = report.causes.iter().map(|cause| (cause.file.as_deref(), cause.line));
            let lit = causes
                .chain(report.place())
                .filter_map(|(file, line)| Some(source.as_ref()?.line_at(file, line)));
            let headings = source.iter().flat_map(|source| &source.parts).map(|part| part.heading);
            json!({
                "exercise": report.exercise,
                "score": row.marks[at].score,
                "raw": report.score,
                "passed": report.passed(),
                "status": feedback::status(report, locale),
                "file": text::one_line(&report.file),
                "diagnoses": report.diagnoses.iter().map(|found| &found.id).collect::<Vec<_>>(),
                "titles": report.diagnoses.iter().map(|found| &found.title).collect::<Vec<_>>(),
                "feedback": (report.ungraded != Some(Ungraded::Missing)).then(|| feedback::plain(report, locale)),
                "source": source.as_ref().map(|source| text::clip(&text::visible(&source.text), SOURCE_COLUMNS)),
                "causes": Vec::from_iter(lit),
                "headings": Vec::from_iter(headings),
            })
        };
        let summary: &Summary = &record.summary;
        let context = json!({
            "index": index,
            "student": row.named(),
            "id": has_ids.then(|| record.id.clone().unwrap_or_default()),
            "section": (!sections.is_empty()).then(|| record.section.clone().unwrap_or_default()),
            "late": record.late,
            "total": record.total,
            "cells": summary.results.iter().enumerate().map(cell).collect::<Vec<_>>(),
            "overview": handback::reckoning(&record, locale) + &style::strip(&feedback::overview(summary, locale)),
        });
        writeln!(out, "{}", template.render(Serde(&context)).map_err(io::Error::other)?)?;
    }
    out.write_all(after.as_bytes())
}
