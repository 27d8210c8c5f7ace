//! The parts of a search, each with a tick, or else with a question that leads to it.

use super::style::{BOLD, COLUMNS, mark, paint, wrap};
use crate::model::checklist::{Checklist, SearchPart};
use crate::support::catalogue::{Locale, say};
use crate::support::text;

const INDENT: &str = "    ";

pub fn render(checklist: &Checklist, locale: Locale) -> String {
    let mut rows = vec![wrap(&opening(checklist, locale)), String::new()];
    for (name, question) in items(checklist, locale) {
        let Some(question) = question else {
            rows.push(format!("  {} {name}", mark(true)));
            continue;
        };
        rows.push(format!("  {} {}", mark(false), paint(BOLD, &name)));
        rows.push(textwrap::indent(&text::wrap(&question, COLUMNS - INDENT.len()), INDENT));
    }
    rows.join("\n")
}

pub fn opening(checklist: &Checklist, locale: Locale) -> String {
    let has_some = checklist.parts.iter().any(|(_, is_there)| *is_there);
    say!(locale, if has_some { "checklist.some" } else { "checklist.none" })
}

/// What is said of each part, and its question if it is missing.
pub fn items(checklist: &Checklist, locale: Locale) -> Vec<(String, Option<String>)> {
    let item = |&(part, is_there): &(SearchPart, bool)| {
        let [name, on_board, in_general] = keys(part);
        let name = say!(locale, name);
        if is_there {
            return (say!(locale, "checklist.there", part = name), None);
        }
        (name, Some(say!(locale, if checklist.is_board { on_board } else { in_general })))
    };
    checklist.parts.iter().map(item).collect()
}

/// Those of its name, of its question on a board, and of its question in any other puzzle.
fn keys(part: SearchPart) -> [&'static str; 3] {
    match part {
        SearchPart::Stop => ["checklist.stop", "checklist.stop-board", "checklist.stop-puzzle"],
        SearchPart::Try => ["checklist.try", "checklist.try-board", "checklist.try-puzzle"],
        SearchPart::Check => ["checklist.check", "checklist.check-board", "checklist.check-puzzle"],
        SearchPart::GoDeeper => {
            ["checklist.deeper", "checklist.deeper-board", "checklist.deeper-puzzle"]
        }
        SearchPart::GoBack => ["checklist.back", "checklist.back-board", "checklist.back-puzzle"],
    }
}
