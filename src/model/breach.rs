//! How a file breaks what its exercise forbids or requires.

use crate::support::catalogue::{Locale, say};

/// The word that stands for a way of working in `forbid` and `require`. Any other is a name.
pub const RECURSION: &str = "recursion";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breach {
    /// It uses what is forbidden, on this line.
    Uses(String, u32),
    /// It does not use what is required.
    Lacks(String),
    /// The answers stay the same when the recursion on this line is cut.
    IdleRecursion(u32),
}

/// A word of `forbid` or `require`, as a sentence has it.
pub fn spoken(word: &str, locale: Locale) -> String {
    if word == RECURSION { say!(locale, "method.recursion") } else { format!("`{word}`") }
}
