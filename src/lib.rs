//! `grade` watches a learner's backtracking search, and shows where it first went wrong.
//!
//! The product is the program. This library has one public item, which runs it. Built for
//! WebAssembly, it is the grader of the web page instead.

#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "the page uses only a part of what it shares")
)]

mod course;
mod diagnose;
mod exec;
mod explain;
mod grading;
mod judge;
mod language;
mod model;
mod observe;
#[cfg(test)]
mod properties;
mod puzzle;
mod render;
mod runner;
mod support;
mod syntax;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
mod authoring;
#[cfg(not(target_family = "wasm"))]
mod class;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod doctor;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(not(target_family = "wasm"))]
mod repo;
#[cfg(not(target_family = "wasm"))]
mod sandbox;

/// Runs `grade` with this process's arguments.
#[cfg(not(target_family = "wasm"))]
pub fn main() -> std::process::ExitCode {
    cli::main()
}
