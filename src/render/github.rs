//! GitHub Actions: a log in which no learner's text is a command, annotations, and a summary.

use std::hash::{BuildHasher, RandomState};

use super::feedback;
use crate::model::report::{Report, Summary};
use crate::support::catalogue::{Locale, say};
use crate::support::text;

/// The runner cuts a message at 4,096 UTF-16 units, and drops a summary over 1 MiB whole.
const MESSAGE_COLUMNS: usize = 2000;
const SUMMARY_BYTES: usize = 900_000;
/// GitHub shows ten errors of a step, and a step that fails adds one of its own.
const MOST_ERRORS: usize = 9;

/// Suspends workflow commands around `text`. Indenting it or giving it a gutter would not do.
pub fn fenced(text: &str) -> String {
    // The keys of a `RandomState` come from the system's random source.
    let [a, b] = [0, 1].map(|part| RandomState::new().hash_one(part));
    let token = format!("{a:016x}{b:016x}");
    format!("::stop-commands::{token}\n{text}::{token}::\n")
}

/// An annotation for each exercise that did not pass. `folder` leads from the workspace to the
/// folder that the reports' file names start from.
pub fn annotations(summary: &Summary, folder: &str, locale: Locale) -> String {
    let mut failed: Vec<&Report> =
        summary.results.iter().filter(|report| !report.passed()).collect();
    // Work that has been begun has a line to point at, so it comes before what has not.
    let mut rest = Vec::new();
    if failed.len() > MOST_ERRORS {
        failed.sort_by_key(|report| report.file.is_empty() || report.is_untouched());
        rest = failed.split_off(MOST_ERRORS - 1);
    }
    let ids = Vec::from_iter(rest.iter().map(|report| report.exercise.as_str())).join(", ");
    let more = text::clip(&say!(locale, "github.more", ids = ids), MESSAGE_COLUMNS);
    let more = (!rest.is_empty()).then(|| format!("::error title=grade::{}\n", data(&more)));
    failed.iter().map(|report| annotation(report, folder)).chain(more).collect()
}

fn annotation(report: &Report, folder: &str) -> String {
    let diagnosis = report.diagnoses.first();
    let message = diagnosis.map(|diagnosis| diagnosis.message.as_str()).or(report.headline());
    let message = message.or(report.notes.first().map(|note| note.message.as_str()));
    let lines = Vec::from_iter(message.into_iter().chain(report.hint.as_deref()));
    let message = text::clip(&lines.join("\n"), MESSAGE_COLUMNS);
    let title = match diagnosis {
        Some(diagnosis) => format!("{}: {} [{}]", report.exercise, diagnosis.title, diagnosis.id),
        None => format!("{}: {}", report.exercise, report.title),
    };

    let mut properties = Vec::new();
    if !report.file.is_empty() {
        let (file, line) = report.place().unwrap_or((None, 1));
        // A notebook is stored as JSON, whose lines are not those of its code.
        let line = if report.is_in_cells(file) { 1 } else { line };
        let file = format!("{folder}{}", file.unwrap_or(&report.file).trim_start_matches("./"));
        properties.push(format!("file={}", property(&text::visible(&file))));
        properties.push(format!("line={line}"));
    }
    properties.push(format!("title={}", property(&title)));
    format!("::error {}::{}\n", properties.join(","), data(&message))
}

fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A").replace("##[", "## [")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}

/// Markdown for the step summary. A learner's text appears only inside code blocks.
pub fn step_summary(summary: &Summary, locale: Locale) -> String {
    let mut out = format!("## grade: {}/{}\n\n", summary.score, summary.max_score);
    out += &say!(locale, "github.columns");
    out += "\n|---|---|---|\n";
    for report in &summary.results {
        let mark = if report.passed() { "✅" } else { "❌" };
        let status = feedback::status(report, locale);
        let Report { exercise, score, max_score, .. } = report;
        out += &format!("| `{exercise}` | {mark} {status} | {score}/{max_score} |\n");
    }
    for report in summary.results.iter().filter(|report| !report.passed()) {
        let feedback = feedback::plain(report, locale);
        let longest_run = feedback.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(longest_run.max(2) + 1);
        if out.len() + feedback.len() < SUMMARY_BYTES {
            out += &format!("\n{fence}text\n{feedback}{fence}\n");
        }
    }
    out
}
