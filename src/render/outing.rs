//! What `grade run` prints.

use super::style::{BAD, BOLD, COLUMNS, DIM, paint};
use super::table;
use crate::model::outing::{Outing, Printed};
use crate::support::catalogue::{Locale, say};
use crate::support::text;

pub fn render(outing: &Outing, file: &str, locale: Locale) -> String {
    let heading = say!(locale, "outing.heading", file = text::one_line(file), case = outing.label);
    let mut blocks = vec![paint(BOLD, &text::wrap(&heading, COLUMNS))];
    blocks.extend(printed("outing.output", &outing.output, locale));
    blocks.extend(printed("outing.errors", &outing.errors, locale));
    if blocks.len() == 1 {
        blocks.push(paint(DIM, &say!(locale, "outing.nothing")));
    }

    if let Some((trouble, excerpts)) = &outing.trouble {
        let mut lines = vec![paint(BAD, &text::wrap(trouble, COLUMNS))];
        for excerpt in excerpts {
            let place = excerpt.label.as_deref().unwrap_or_default();
            lines.push(text::clip(&format!("  {place} | {}", excerpt.text), COLUMNS));
        }
        blocks.push(lines.join("\n"));
    }
    blocks.push(match &outing.row {
        Some(row) => table::cases(std::slice::from_ref(row), locale).join("\n"),
        None => figures(outing, locale),
    });
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

/// The lines are not wrapped or cut, since they may be a board.
fn printed(heading: &'static str, printed: &Printed, locale: Locale) -> Option<String> {
    if printed.text.is_empty() {
        return None;
    }
    let gutter = paint(DIM, "  |");
    let mut lines = vec![say!(locale, heading)];
    lines.extend(printed.text.lines().map(|line| format!("{gutter} {line}")));
    lines.extend(
        printed.is_cut.then(|| say!(locale, "outing.cut", mib = Printed::MOST_BYTES >> 20)),
    );
    Some(lines.join("\n"))
}

/// For an input that is none of the exercise's cases.
fn figures(outing: &Outing, locale: Locale) -> String {
    let mut lines = Vec::new();
    lines.extend(outing.answer.iter().map(|answer| say!(locale, "outing.answer", answer = answer)));
    if let Some(counts) = outing.counts {
        let (placements, removals) = (counts.placements, counts.removals);
        lines.push(say!(locale, "outing.counts", placements = placements, removals = removals));
    }
    if outing.trouble.is_none() {
        let uncounted = outing.has_steps && outing.counts.is_none();
        lines.extend(uncounted.then(|| say!(locale, "outing.uncounted")));
        lines.push(say!(locale, "outing.unchecked"));
    }
    text::wrap(&lines.join("\n"), COLUMNS)
}
