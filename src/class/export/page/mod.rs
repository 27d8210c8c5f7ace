//! `report.html`, written a student at a time.

mod blocks;
mod listing;
mod teams;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use itertools::Itertools;
use minijinja::Environment;
use minijinja::value::Serde;
use serde_json::{Value, json};

use super::feedback::overview;
use crate::class::marks::outcome::Results;
use crate::class::marks::row::{Mark, Row};
use crate::model::report::{Report, Ungraded};
use crate::render::{feedback, page, style};
use crate::support::catalogue::Locale;
use crate::support::text;

const FRAME: &str = concat!(include_str!("macros.html"), include_str!("class.html"));
const ROW: &str = concat!(include_str!("macros.html"), include_str!("row.html"));
/// Where the page's template has its rows put in. No value can imitate it: values are escaped.
const ROWS: &str = "<!-- rows -->";
/// The page lists this many lines of a table that has a CSV of its own.
const MOST_LISTED: usize = 500;

pub fn write(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    let &Results { grader, rows, spool, .. } = results;
    let locale = grader.locale;
    let shown = json!({
        "name": rows.iter().any(|row| !row.named().starts_with(&name(row))),
        "id": rows.iter().any(|row| row.student.id().is_some()),
        "section": rows.iter().any(|row| row.student.section().is_some()),
        "team": rows.iter().any(|row| row.student.team().is_some()),
    });
    let frame = page::fill("class.html", FRAME, &frame(results, &shown));
    let frame = frame.map_err(|error| io::Error::other(error.describe(locale)))?;
    let (before, after) = frame.split_once(ROWS).unwrap_or((&frame, ""));

    let mut environment = Environment::new();
    environment.add_global("t", Serde(locale.section("class")));
    environment.add_global("shown", Serde(&shown));
    let template = environment.template_from_named_str("row.html", ROW);
    let template = template.map_err(io::Error::other)?;
    out.write_all(before.as_bytes())?;
    for (index, row) in rows.iter().enumerate() {
        let record = spool.get(row.stored)?;
        let cells = row.marks.iter().zip(&record.summary.results);
        let context = json!({
            "index": index,
            "student": row.named(),
            "name": name(row),
            "id": record.id,
            "section": record.section,
            "team": record.team,
            "teams": teams::of(row),
            "late": record.late,
            "total": record.total,
            "cells": cells.map(|(mark, report)| cell(mark, report, locale)).collect::<Vec<_>>(),
            "overview": blocks::of(&overview(&record, locale)),
        });
        writeln!(out, "{}", template.render(Serde(&context)).map_err(io::Error::other)?)?;
    }
    out.write_all(after.as_bytes())
}

/// The student's name without any id that stands before it.
fn name(row: &Row) -> String {
    row.student.name().map_or(row.label.shown.clone(), text::one_line)
}

/// All but the rows. `shown` says which of the table's optional headings there are.
fn frame(results: &Results, shown: &Value) -> Value {
    let &Results { grader, exercises, outcome, rows, .. } = results;
    let locale = grader.locale;
    let unmatched = outcome.unmatched.iter().sorted_by_key(|file| !file.notable);
    let sections = rows.iter().filter_map(|row| row.student.section().map(text::one_line));
    let copies = outcome.overview.copies.iter();
    let places: BTreeMap<&String, usize> =
        rows.iter().map(|row| &row.label.shown).zip(0..).collect();
    json!({
        "lang": locale,
        "t": locale.section("class"),
        "title": grader.course.title(locale),
        "class": outcome.overview,
        "names": rows.iter().map(Row::named).collect::<Vec<_>>(),
        "places": places,
        "parties": copies.map(|group| teams::parties(group, exercises, rows)).collect::<Vec<_>>(),
        "sections": menu(sections),
        "teams": menu(rows.iter().flat_map(teams::of)),
        "shown": shown,
        "review": outcome.review.iter().take(MOST_LISTED).collect::<Vec<_>>(),
        "review_count": outcome.review.len(),
        "unmatched": unmatched.take(MOST_LISTED).collect::<Vec<_>>(),
        "unmatched_count": outcome.unmatched.len(),
        "style": format!("{}{}", page::BASE_STYLE, include_str!("class.css")),
        "script": concat!(include_str!("table.js"), include_str!("reading.js")),
    })
}

/// Each choice once, with `Team 2` before `Team 10`.
fn menu(choices: impl Iterator<Item = String>) -> Vec<String> {
    BTreeSet::from_iter(choices).into_iter().sorted_by(|a, b| natord::compare(a, b)).collect()
}

fn cell(mark: &Mark, report: &Report, locale: Locale) -> Value {
    let source = mark.source();
    let said = || blocks::of(&style::strip(&feedback::body(report, locale)));
    json!({
        "exercise": report.exercise,
        "title": report.title,
        "score": mark.score,
        "raw": report.score,
        "most": report.max_score,
        "tick": mark.tick,
        "sign": mark.tick.sign(),
        "passed": report.passed(),
        "status": feedback::status(report, locale),
        "file": text::one_line(&report.file),
        "diagnoses": report.diagnoses.iter().map(|found| &found.id).collect::<Vec<_>>(),
        "titles": report.diagnoses.iter().map(|found| &found.title).collect::<Vec<_>>(),
        "feedback": (report.ungraded != Some(Ungraded::Missing)).then(said),
        "source": source.map(|source| listing::of(&source, report)),
    })
}
