//! Feedback for the page: its HTML, and what the editor underlines.

use itertools::Itertools;
use minijinja::Environment;
use minijinja::value::Serde;
use serde_json::{Value, json};

use crate::model::checklist::Checklist;
use crate::model::custom_run::{CustomRun, Printed};
use crate::model::hint::Hint;
use crate::model::report::{CaseReport, CaseVerdict, Evidence, Excerpt, NoteId, Report};
use crate::render::{self, board, checklist, editor, table};
use crate::support::catalogue::{Locale, say};
use crate::support::error::{Error, Result};
use crate::support::text;

pub fn report(report: &Report, locale: Locale) -> Result<Value> {
    let notes = report.notes.iter().filter(|note| note.id != NoteId::Unconfined);
    let problems =
        report.problems.iter().map(|problem| json!([problem, excerpts(&problem.excerpts)]));
    let html = fill(
        locale,
        json!({
            "view": "report",
            "report": report,
            "status": render::feedback::status(report, locale),
            "is_untouched": report.is_untouched(),
            "table": table_of(&report.cases, locale),
            "problems": Vec::from_iter(problems),
            "evidence": report.evidence.as_ref().map(evidence),
            "notes": Vec::from_iter(notes.map(|note| &note.message)),
            "hint": report.hint.as_ref().map(|hint| say!(locale, "feedback.hint", hint = hint)),
        }),
    )?;
    let (underlines, is_started) = (editor::underlines(report), !report.is_untouched());
    Ok(json!({ "html": html, "underlines": underlines, "report": report, "isStarted": is_started }))
}

pub fn custom_run(run: &CustomRun, file: &str, locale: Locale) -> Result<Value> {
    /// More lines than this would take a phone seconds to lay out.
    const MOST_LINES: usize = 2000;
    let printed = |Printed { text, is_cut }: &Printed| {
        let lines = Vec::from_iter(text.lines().take(MOST_LINES));
        let is_cut = *is_cut || text.lines().nth(MOST_LINES).is_some();
        json!({ "lines": lines, "is_cut": is_cut })
    };
    let (trouble, lines) = run.trouble.clone().unzip();
    let lines = lines.unwrap_or_default().into_iter().map(|line| Excerpt { label: None, ..line });
    let html = fill(
        locale,
        json!({
            "view": "run",
            "heading": say!(locale, "custom-run.heading", file = file, case = run.label),
            "output": printed(&run.output),
            "errors": printed(&run.errors),
            "trouble": trouble,
            "excerpts": excerpts(&Vec::from_iter(lines)),
            "table": table_of(run.row.as_slice(), locale),
            "figures": render::custom_run::figures(run, locale),
        }),
    )?;
    Ok(json!({ "html": html }))
}

pub fn hint(
    hint: &Hint,
    report: &Report,
    [level, levels]: [u8; 2],
    locale: Locale,
) -> Result<Value> {
    let mut shown = match hint {
        Hint::Question => {
            json!({ "said": Vec::from_iter(render::hint::questions(report, locale)) })
        }
        Hint::Checklist(parts) => json!({ "checklist": items(parts, locale) }),
        Hint::Values(values) => json!({
            "evidence": report.evidence.as_ref().map(evidence),
            "variables": values.as_ref().map(|(step, all)| (say!(locale, "hint.variables", step = step), all)),
        }),
        Hint::Edit(mend) => {
            let flush = textwrap::dedent(&mend.lines.iter().map(|line| &line.text).join("\n"));
            let edit = mend.lines.iter().map(|line| line.side).zip(flush.lines()).collect_vec();
            json!({ "said": [say!(locale, "hint.edit", place = mend.place)], "edit": edit })
        }
        Hint::NoEdit => json!({ "said": [say!(locale, "hint.no-edit")] }),
        Hint::OutOfTime => json!({ "said": [say!(locale, "hint.out-of-time")] }),
    };
    shown["view"] = "hint".into();
    shown["heading"] =
        say!(locale, "hint.heading", id = report.exercise, level = level, all = levels).into();
    shown["closing"] = say!(locale, if level < levels { "hint.more" } else { "hint.last" }).into();
    // The first level only asks, and leaves the finding to the learner.
    let underlines = (level > 1).then(|| editor::underlines(report));
    Ok(json!({ "html": fill(locale, shown)?, "underlines": underlines }))
}

/// For a file that passes, or is still the starter.
pub fn no_hint(report: &Report, parts: Option<&Checklist>, locale: Locale) -> Result<Value> {
    let key = if report.passed() { "hint.passes" } else { "hint.untouched" };
    let said = [say!(locale, key, file = report.file)];
    let checklist = parts.map(|parts| items(parts, locale));
    Ok(
        json!({ "html": fill(locale, json!({ "view": "hint", "said": said, "checklist": checklist }))? }),
    )
}

/// Every value is escaped, so what a learner's code printed stays text.
fn fill(locale: Locale, mut context: Value) -> Result<String> {
    let mut templates = Environment::new();
    templates.add_function("t", move |key: &str| locale.template(key).to_owned());
    context["largest"] = board::LARGEST.into();
    let template = include_str!("feedback.html");
    templates.render_named_str("feedback.html", template, Serde(&context)).map_err(Error::host)
}

fn table_of(cases: &[CaseReport], locale: Locale) -> Option<Value> {
    let row = |case: &CaseReport| {
        let (cells, want) = (table::cells(case, locale), table::want(case, locale));
        let said = table::verdict_word(case.verdict, locale);
        json!({ "label": case.label, "verdict": case.verdict, "said": said, "cells": cells, "want": want })
    };
    let passed = cases.iter().filter(|case| case.verdict == CaseVerdict::Pass).count();
    let sum = say!(locale, "table.cases-passed", passed = passed, all = cases.len());
    (!cases.is_empty()).then(|| {
        json!({
            "headings": table::headings(cases, locale),
            "rows": Vec::from_iter(cases.iter().map(row)),
            "sum": (cases.len() > table::MOST_ROWS).then_some(sum),
        })
    })
}

fn items(parts: &Checklist, locale: Locale) -> Value {
    json!({ "opening": checklist::opening(parts, locale), "parts": checklist::items(parts, locale) })
}

fn evidence(evidence: &Evidence) -> Value {
    let mut shown = json!(evidence);
    shown["excerpts"] = excerpts(&evidence.excerpts).into();
    if let Some(last) = evidence.answer_diff.len().checked_sub(1) {
        let pieces = round(&evidence.answer_diff[last].text, evidence.differing_token);
        shown["answer_diff"][last]["pieces"] = json!(pieces);
    }
    shown
}

fn excerpts(all: &[Excerpt]) -> Vec<Value> {
    let shown = |Excerpt { line, text, underline, label, .. }: &Excerpt| json!({ "line": line, "pieces": round(text, *underline), "label": label });
    all.iter().map(shown).collect()
}

/// The text before some columns, in them and after them.
fn round(line: &str, columns: Option<(usize, usize)>) -> [&str; 3] {
    let (start, width) = columns.unwrap_or_default();
    let [from, to] = [start, start + width].map(|column| text::offset(line, column));
    [&line[..from], &line[from..to], &line[to..]]
}
