//! `cargo bench --bench accuracy`: how often `grade` is right about a solver.
//!
//! docs/accuracy.md explains the table.

#[expect(dead_code, reason = "only the tests pin results")]
mod yardstick;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use yardstick::corpus::{self, Solver, Truth};
use yardstick::planted::{self, Planted};
use yardstick::tally::{self, Outcome};
use yardstick::{Grader, measure};

/// Grades a corpus of solvers, and counts how often the result is the right one.
#[derive(Parser)]
#[command(name = "accuracy")]
struct Options {
    /// Folders with `right/` and `wrong/` in them, to grade in place of the project's corpus
    folders: Vec<PathBuf>,
    /// The build to measure, in place of this checkout's
    #[arg(long, value_name = "PATH", default_value = env!("CARGO_BIN_EXE_grade"))]
    program: PathBuf,
    /// Another build, to compare with
    #[arg(long, value_name = "PATH")]
    against: Option<PathBuf>,
    /// Only the solvers whose `set/name` holds this text; may be given several times
    #[arg(long, value_name = "TEXT")]
    only: Vec<String>,
    /// Leave out the respellings, which take most of the time
    #[arg(long)]
    no_respell: bool,
    /// Plant the lesson's bugs in the right solvers, and measure only that
    #[arg(long, conflicts_with = "against")]
    planted: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("error: {problem}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Result<(), String> {
    let solvers = chosen(options)?;
    if options.planted {
        return run_planted(&options.program, solvers);
    }
    let report = |program: &PathBuf| -> Result<Vec<Outcome>, String> {
        let outcomes = measure(&Grader::new(program)?, &solvers, !options.no_respell)?;
        println!("{}\n\n{}", program.display(), tally::table(&outcomes));
        Ok(outcomes)
    };
    let outcomes = report(&options.program)?;
    list("Misses", outcomes.iter().flat_map(Outcome::misses));
    if let Some(other) = &options.against {
        let before = report(other)?;
        list("Missed by the other build alone", tally::missed_only_by(&before, &outcomes));
        list("Missed by the first build alone", tally::missed_only_by(&outcomes, &before));
    }
    Ok(())
}

fn run_planted(program: &Path, mut solvers: Vec<Solver>) -> Result<(), String> {
    let grader = Grader::new(program)?;
    let files = planted::measure(&grader, &planted::plantings(&solvers))?;
    solvers.retain(|solver| solver.truth == Truth::Wrong && !solver.lines.is_empty());
    let labelled = measure(&grader, &solvers, false)?;
    println!("{}\n\n{}", program.display(), planted::tally::table(&files));
    println!("{}", planted::tally::detectors(&files, &labelled));
    list("Misses", files.iter().flat_map(Planted::misses));
    Ok(())
}

fn chosen(options: &Options) -> Result<Vec<Solver>, String> {
    let mut solvers = if options.folders.is_empty() { corpus::checked_in()? } else { Vec::new() };
    for folder in &options.folders {
        solvers.extend(corpus::labelled(folder)?);
    }
    let is_wanted = |title: String| options.only.iter().any(|text| title.contains(text));
    solvers.retain(|solver| options.only.is_empty() || is_wanted(solver.title()));
    if solvers.is_empty() {
        return Err("there is no solver to grade; check the folder and --only".into());
    }
    Ok(solvers)
}

fn list(heading: &str, lines: impl IntoIterator<Item = String>) {
    let lines = Vec::from_iter(lines);
    println!("{heading}: {}", lines.len());
    lines.iter().for_each(|line| println!("  {line}"));
    println!();
}
