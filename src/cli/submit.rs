//! `grade submit`

use std::path::PathBuf;

use super::context::{Context, Exit};
use super::output::Output;
use crate::language::source::Source;
use crate::support::error::Result;

#[derive(clap::Args)]
pub struct Args {
    /// A Rust, Python, C++ or Java file, or a notebook
    pub file: PathBuf,
    /// The exercise [default: from the file's name, or its folder's]
    #[arg(long, value_name = "ID")]
    exercise: Option<String>,
    /// Also show a hidden case that failed. It goes into no format and no file
    #[arg(long)]
    show_hidden: bool,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    let course = context.course()?;
    let source = Source::read(&args.file, &args.file.to_string_lossy())?;
    let exercise = course.exercise_for(&args.file, args.exercise.as_deref())?;
    let grader = context.grader(&course);
    let report = grader.grade(exercise, &source)?;
    args.output.one(context, &report)?;
    if args.show_hidden
        && let Some(hidden) = grader.on_hidden_cases(exercise, &source, &report)?
    {
        context.show_hidden(&source.name, &hidden, args.output.prints_text(context))?;
    }
    Ok(Exit::passing(report.passed()))
}
