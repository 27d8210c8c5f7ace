//! `grade` watches a learner's backtracking search, and shows where it first went wrong.
//!
//! The product is the program. This library has one public item, which runs it.

mod answer;
mod authoring;
mod batch;
mod cache;
mod cli;
mod course;
mod doctor;
mod encoding;
mod error;
mod explain;
mod files;
mod grading;
mod i18n;
mod interrupt;
mod judge;
mod language;
mod naming;
mod observation;
mod pasted;
#[cfg(test)]
mod properties;
mod queens;
mod render;
mod repo;
mod report;
mod sandbox;
mod source;
mod text;
mod trace;

/// Runs `grade` with this process's arguments.
pub fn main() -> std::process::ExitCode {
    cli::main()
}
