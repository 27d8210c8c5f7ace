//! What `grade hint` prints.

use super::style::{BAD, BOLD, COLUMNS, DIM, GOOD, paint, wrap};
use super::{checklist, feedback};
use crate::model::hint::{Hint, Mend};
use crate::model::report::{DiffLine, Report, Side};
use crate::model::story::Variable;
use crate::support::catalogue::{Locale, say};
use crate::support::text;

pub fn render(hint: &Hint, report: &Report, [level, levels]: [u8; 2], locale: Locale) -> String {
    let heading = say!(locale, "hint.heading", id = report.exercise, level = level, all = levels);
    let mut blocks = vec![paint(BOLD, &heading)];
    match hint {
        Hint::Question => blocks.extend(questions(report, locale).map(|question| wrap(&question))),
        Hint::Checklist(parts) => blocks.push(checklist::render(parts, locale)),
        Hint::Values(values) => {
            let shown = report.evidence.iter();
            blocks.extend(shown.flat_map(|evidence| feedback::evidence(evidence, report, locale)));
            blocks.extend(values.iter().map(|(step, all)| variables(*step, all, locale)));
        }
        Hint::Edit(mend) => blocks.extend(edit(mend, locale)),
        Hint::NoEdit => blocks.push(wrap(&say!(locale, "hint.no-edit"))),
        Hint::OutOfTime => blocks.push(wrap(&say!(locale, "hint.out-of-time"))),
    }
    let closing = if level < levels { "hint.more" } else { "hint.last" };
    blocks.push(paint(DIM, &wrap(&say!(locale, closing))));
    blocks.join("\n\n") + "\n"
}

/// One that sends the learner to the smallest case with the fault, and then the course's own.
pub fn questions(report: &Report, locale: Locale) -> impl Iterator<Item = String> {
    let general = report.evidence.as_ref().map(|evidence| {
        let row = report.cases.iter().find(|case| case.input == evidence.input);
        let case = row.map_or("", |row| &row.label);
        match (&evidence.step, evidence.kind.as_str()) {
            (Some(step), _) => say!(locale, "hint.which-step", case = case, step = step.number),
            (None, "crash") => say!(locale, "hint.which-values", case = case),
            (None, "timeout") => say!(locale, "hint.what-ends", case = case),
            // The answer is right, so there is nothing to work out.
            (None, "method" | "no-steps" | "unfollowed" | "too-much-work") => {
                evidence.message.clone()
            }
            (None, _) => say!(locale, "hint.which-answer", case = case),
        }
    });
    general.into_iter().chain(report.question.clone())
}

fn variables(step: usize, all: &[Variable], locale: Locale) -> String {
    let room =
        COLUMNS - 4 - all.iter().map(|(name, _)| text::width(name)).max().unwrap_or(0).min(40);
    let row = |(name, value): &Variable| vec![name.clone(), text::clip(value, room)];
    let rows = text::columns(&Vec::from_iter(all.iter().map(row)));
    format!("{}\n  {}", say!(locale, "hint.variables", step = step), rows.join("\n  "))
}

fn edit(mend: &Mend, locale: Locale) -> [String; 2] {
    let indent = |line: &DiffLine| line.text.len() - line.text.trim_start_matches(' ').len();
    let is_code = |line: &&DiffLine| !["", "…"].contains(&line.text.as_str());
    let common = mend.lines.iter().filter(is_code).map(indent).min().unwrap_or(0);
    let row = |line: &DiffLine| {
        let code = &line.text[common.min(indent(line))..];
        match line.side {
            Side::Both => format!("    {code}"),
            Side::Actual => paint(BAD, &format!("  - {code}")),
            Side::Expected => paint(GOOD, &format!("  + {code}")),
        }
    };
    let rows = Vec::from_iter(mend.lines.iter().map(row));
    [wrap(&say!(locale, "hint.edit", place = mend.place)), rows.join("\n")]
}
