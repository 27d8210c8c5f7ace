//! Colour for the terminal. Nothing is said by colour alone, so it can always be stripped.

use anstyle::{AnsiColor, Style};

use crate::support::text;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const NOTICE: Style = AnsiColor::Yellow.on_default();

pub const COLUMNS: usize = 80;

pub fn wrap(text: &str) -> String {
    text::wrap(text, COLUMNS)
}

pub fn paragraph(text: &str) -> String {
    wrap(text) + "\n"
}

/// Wrapped, and set in as an item of a list.
pub fn item(text: &str) -> String {
    textwrap::indent(&text::wrap(text, COLUMNS - 2), "  ")
}

pub fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub fn strip(painted: &str) -> String {
    anstream::adapter::strip_str(painted).to_string()
}

/// A tick or a cross.
pub fn mark(good: bool) -> String {
    if good { paint(GOOD, "✓") } else { paint(BAD, "✗") }
}
