//! A puzzle is its rules: those that a spec states, or those of an author's script.

pub mod queens;
mod rules;
mod scripted;
mod stated;

pub use rules::{Clash, Rule, Rules};
pub use scripted::Scripted;
pub use stated::Puzzle;
