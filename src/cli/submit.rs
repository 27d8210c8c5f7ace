//! `grade submit`

use std::path::PathBuf;

use super::context::{Context, Exit};
use super::output::Output;
use crate::repo::folder;
use crate::support::error::Result;

#[derive(clap::Args)]
pub struct Args {
    /// A Rust, Python, C, C++ or Java file, a notebook, or a project's folder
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
    let (exercise, source) = folder::submission(&course, &args.file, args.exercise.as_deref())?;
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
