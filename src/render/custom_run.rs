//! What `grade run` prints.

use super::style::{BAD, BOLD, COLUMNS, DIM, paint};
use super::{feedback, table};
use crate::model::custom_run::{CustomRun, Printed};
use crate::support::catalogue::{Locale, say};
use crate::support::text;

pub fn render(custom_run: &CustomRun, file: &str, locale: Locale) -> String {
    let heading =
        say!(locale, "custom-run.heading", file = text::one_line(file), case = custom_run.label);
    let mut blocks = vec![paint(BOLD, &text::wrap(&heading, COLUMNS))];
    blocks.extend(printed("custom-run.output", &custom_run.output, locale));
    blocks.extend(printed("custom-run.errors", &custom_run.errors, locale));
    if blocks.len() == 1 {
        blocks.push(paint(DIM, &say!(locale, "custom-run.nothing")));
    }

    if let Some((trouble, excerpts)) = &custom_run.trouble {
        let mut lines = vec![paint(BAD, &text::wrap(trouble, COLUMNS))];
        for excerpt in excerpts {
            let place = excerpt.label.as_deref().unwrap_or_default();
            lines.push(text::clip(&format!("  {place} | {}", excerpt.text), COLUMNS));
        }
        blocks.push(lines.join("\n"));
    }
    blocks.push(match &custom_run.row {
        Some(row) => table::cases(std::slice::from_ref(row), locale).join("\n"),
        None => text::wrap(&figures(custom_run, locale).join("\n"), COLUMNS),
    });
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

/// The lines are not wrapped or cut, since they may be a board.
fn printed(heading: &'static str, printed: &Printed, locale: Locale) -> Option<String> {
    let lines = Vec::from_iter(printed.text.lines().map(str::to_owned));
    let mut lines = feedback::quoted(heading, &lines, locale)?;
    lines.extend(
        printed.is_cut.then(|| say!(locale, "custom-run.cut", mib = Printed::MOST_BYTES >> 20)),
    );
    Some(lines.join("\n"))
}

/// For an input that is none of the exercise's cases.
pub fn figures(custom_run: &CustomRun, locale: Locale) -> Vec<String> {
    let mut lines = Vec::new();
    lines.extend(
        custom_run.answer.iter().map(|answer| say!(locale, "custom-run.answer", answer = answer)),
    );
    if let Some(counts) = custom_run.counts {
        let (placements, removals) = (counts.placements, counts.removals);
        lines.push(say!(locale, "custom-run.counts", placements = placements, removals = removals));
    }
    if custom_run.trouble.is_none() {
        let uncounted = custom_run.has_steps && custom_run.counts.is_none();
        lines.extend(uncounted.then(|| say!(locale, "custom-run.uncounted")));
        lines.push(say!(locale, "custom-run.unchecked"));
    }
    lines
}
