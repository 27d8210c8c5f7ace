//! `grade submit`

use super::context::{Context, Exit, Secrecy};
use super::output::Output;
use super::submission::Submission;
use crate::support::error::Result;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub submission: Submission,
    /// Also show a hidden case that failed. It goes into no format and no file
    #[arg(long)]
    show_hidden: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    secrecy: Secrecy,
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    let course = context.course()?;
    let (exercise, source) = args.submission.read(&course)?;
    let mut host = context.host(&course);
    let _hidden =
        args.output.is_for_service().then(|| args.secrecy.keep(&course, &mut host)).transpose()?;
    let grader = context.grader_on(&course, host);
    let report = grader.grade(exercise, &source)?;
    args.output.one(context, &report)?;
    if args.show_hidden
        && let Some(hidden) = grader.on_hidden_cases(exercise, &source, &report)?
    {
        context.show_hidden(&source.name, &hidden, args.output.prints_text(context))?;
    }
    Ok(Exit::passing(report.passed()))
}
