//! GitHub Actions: a log in which no learner's text is a command, annotations, and a summary.

use std::hash::{BuildHasher, RandomState};

use super::feedback;
use crate::model::report::{Report, Summary};
use crate::support::catalogue::{Locale, say};
use crate::support::text;

/// The runner cuts a message at 4,096 UTF-16 units, and drops a summary over 1 MiB whole.
const MESSAGE_COLUMNS: usize = 2000;
const SUMMARY_BYTES: usize = 900_000;

/// Suspends workflow commands around `text`. Indenting it or giving it a gutter would not do.
pub fn fenced(text: &str) -> String {
    // The keys of a `RandomState` come from the system's random source.
    let [a, b] = [0, 1].map(|part| RandomState::new().hash_one(part));
    let token = format!("{a:016x}{b:016x}");
    format!("::stop-commands::{token}\n{text}::{token}::\n")
}

/// An annotation for each exercise that did not pass. `folder` leads from the workspace to the
/// folder that the reports' file names start from.
pub fn annotations(summary: &Summary, folder: &str) -> String {
    summary
        .results
        .iter()
        .filter(|report| !report.passed())
        .map(|report| annotation(report, folder))
        .collect()
}

fn annotation(report: &Report, folder: &str) -> String {
    let diagnosis = report.diagnoses.first();
    let message = diagnosis.map(|diagnosis| diagnosis.message.as_str()).or(report.headline());
    let message = [
        message.or(report.notes.first().map(|note| note.message.as_str())),
        report.hint.as_deref(),
    ];
    let message =
        text::clip(&message.into_iter().flatten().collect::<Vec<_>>().join("\n"), MESSAGE_COLUMNS);
    let title = match diagnosis {
        Some(diagnosis) => format!("{}: {} [{}]", report.exercise, diagnosis.title, diagnosis.id),
        None => format!("{}: {}", report.exercise, report.title),
    };

    let mut properties = Vec::new();
    if !report.file.is_empty() {
        let file = format!("{folder}{}", report.file.trim_start_matches("./"));
        properties.push(format!("file={}", property(&text::visible(&file))));
        properties.push(format!(
            "line={}",
            report.line().filter(|_| report.cells.is_empty()).unwrap_or(1)
        ));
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
        out += &format!(
            "| `{}` | {mark} {status} | {}/{} |\n",
            report.exercise, report.score, report.max_score
        );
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
