//! What a student reads: their marks, what the policy made of them, and the report on each file.

use crate::class::marks::row::{Record, named};
use crate::class::marks::tick::Tick;
use crate::render::feedback;
use crate::render::style::{self, paragraph};
use crate::support::catalogue::{Locale, say};
use crate::support::text;

pub fn text(record: &Record, locale: Locale) -> String {
    let heading = named(&record.student, record.name.as_deref());
    let reports = style::strip(&feedback::reports(&record.summary, locale));
    format!("{heading}\n\n{}{reports}", overview(record, locale))
}

/// All that stands above the reports. It has one total, which is the final one.
pub fn overview(record: &Record, locale: Locale) -> String {
    let mut blocks = Vec::new();
    if let Some(team) = &record.team {
        blocks.push(paragraph(&say!(locale, "policy.team", team = team)));
    }
    let comment = record
        .comment
        .as_ref()
        .map(|text| paragraph(&say!(locale, "policy.comment", comment = text)));
    if record.marks.iter().any(|mark| !mark.changes.is_empty()) {
        blocks.push(final_marks(record, locale));
        blocks.extend(comment);
        blocks.push(paragraph(&say!(locale, "policy.raw-below")));
    } else {
        blocks.extend(comment);
        blocks.push(style::strip(&feedback::overview(&record.summary, locale)));
    }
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
