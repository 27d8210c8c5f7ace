//! What a student reads: their marks, what the policy made of them, and the report on each file.

use crate::class::marks::row::Record;
use crate::class::marks::tick::Tick;
use crate::render::feedback;
use crate::render::style::{self, COLUMNS};
use crate::support::catalogue::{Locale, say};
use crate::support::text;

pub fn text(record: &Record, locale: Locale) -> String {
    let name = record.name.as_ref().filter(|name| !record.student.contains(*name));
    let heading = name.map_or(record.student.clone(), |name| format!("{} {name}", record.student));
    let reports = style::strip(&feedback::reports(&record.summary, locale));
    format!("{heading}\n\n{}{reports}", overview(record, locale))
}

/// All that stands above the reports. It has one total, which is the final one.
pub fn overview(record: &Record, locale: Locale) -> String {
    let paragraph = |text: String| text::wrap(&text, COLUMNS) + "\n";
    let mut blocks = Vec::new();
    blocks
        .extend(record.team.iter().map(|team| paragraph(say!(locale, "policy.team", team = team))));
    let is_changed = record.marks.iter().any(|mark| !mark.changes.is_empty());
    if is_changed {
        blocks.push(final_marks(record, locale));
    }
    let comment = record.comment.iter();
    blocks.extend(comment.map(|text| paragraph(say!(locale, "policy.comment", comment = text))));
    blocks.push(match is_changed {
        true => paragraph(say!(locale, "policy.raw-below")),
        false => style::strip(&feedback::overview(&record.summary, locale)),
    });
    blocks.join("\n")
}

fn final_marks(record: &Record, locale: Locale) -> String {
    let mut rows = Vec::new();
    for (mark, report) in record.marks.iter().zip(&record.summary.results) {
        let exercise = format!("{} {}", Tick::of(mark.mark, report).sign(), mark.exercise);
        if mark.changes.is_empty() {
            rows.push(vec![exercise, mark.raw.to_string(), feedback::status(report, locale)]);
            continue;
        }
        rows.push(vec![exercise, mark.raw.to_string(), say!(locale, "policy.raw")]);
        for change in &mark.changes {
            rows.push(vec![String::new(), format!("{:+}", change.points), change.message.clone()]);
            let details = change.details.iter().cloned();
            rows.extend(details.map(|detail| vec![String::new(), String::new(), detail]));
        }
        rows.push(vec![String::new(), format!("= {}", mark.mark)]);
    }
    let total = say!(locale, "policy.final", total = record.total, most = record.summary.max_score);
    format!("{total}\n{}\n", text::columns(&rows).join("\n"))
}
