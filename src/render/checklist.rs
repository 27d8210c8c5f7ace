//! The parts of a search, each with a tick, or else with a question that leads to it.

use super::style::{BOLD, COLUMNS, mark, paint, wrap};
use crate::model::checklist::{Checklist, SearchPart};
use crate::support::catalogue::{Locale, say};
use crate::support::text;

const INDENT: &str = "    ";

pub fn render(checklist: &Checklist, locale: Locale) -> String {
    let has_some = checklist.parts.iter().any(|(_, is_there)| *is_there);
    let opening = if has_some { "checklist.some" } else { "checklist.none" };
    let mut rows = vec![wrap(&say!(locale, opening)), String::new()];
    for &(part, is_there) in &checklist.parts {
        let [name, on_board, in_general] = keys(part);
        let name = say!(locale, name);
        if is_there {
            rows.push(format!("  {} {}", mark(true), say!(locale, "checklist.there", part = name)));
            continue;
        }
        rows.push(format!("  {} {}", mark(false), paint(BOLD, &name)));
        let question = say!(locale, if checklist.is_board { on_board } else { in_general });
        rows.push(textwrap::indent(&text::wrap(&question, COLUMNS - INDENT.len()), INDENT));
    }
    rows.join("\n")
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
