//! `grade` watches a learner's backtracking search, and shows where it first went wrong.
//!
//! The product is the program. This library has one public item, which runs it.

mod authoring;
mod class;
mod cli;
mod course;
mod diagnose;
mod doctor;
mod exec;
mod explain;
mod grading;
mod judge;
mod language;
mod model;
mod native;
mod observe;
#[cfg(test)]
mod properties;
mod puzzle;
mod render;
mod repo;
mod runner;
mod sandbox;
mod support;
mod syntax;

/// Runs `grade` with this process's arguments.
pub fn main() -> std::process::ExitCode {
    cli::main()
}
