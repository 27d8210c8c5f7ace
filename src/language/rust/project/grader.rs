//! A stand-in for running your solver yourself. `grade` brings its own.
//!
//! Set the environment variable `GRADER_TRACE` to see each step.

use std::fmt::Display;

/// Call this where a piece goes down.
pub fn place(row: impl Display, col: impl Display) {
    trace("place ", row, col);
}

/// Call this where a piece is taken back.
pub fn remove(row: impl Display, col: impl Display) {
    trace("remove", row, col);
}

fn trace(call: &str, row: impl Display, col: impl Display) {
    if std::env::var_os("GRADER_TRACE").is_some() {
        eprintln!("{call} {row},{col}");
    }
}
