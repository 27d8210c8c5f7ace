//! `grade run`

use std::io::Read;

use super::context::{Context, Exit};
use super::submission::Submission;
use crate::course::{Case, Exercise};
use crate::grading::Grader;
use crate::language::source::Source;
use crate::render::{custom_run, feedback};
use crate::support::catalogue::msg;
use crate::support::encoding;
use crate::support::error::{Error, Result};

const MOST_INPUT_MIB: u64 = 1;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub submission: Submission,
    /// n, the arguments with commas between, or a program's input. `-` reads standard input [default: the first case]
    #[arg(allow_negative_numbers = true)]
    input: Option<String>,
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    let course = context.course()?;
    let (exercise, source) = args.submission.read(&course)?;
    let case = custom_case(exercise, args.input.as_deref().unwrap_or(&exercise.cases[0].input))?;
    show(context, &context.grader(&course), exercise, &source, &case)
}

/// The case for an input as it is given on the command line.
pub fn custom_case(exercise: &Exercise, input: &str) -> Result<Case> {
    if input != "-" {
        return exercise.custom_case(input);
    }
    let (mut bytes, most) = (Vec::new(), MOST_INPUT_MIB << 20);
    std::io::stdin().take(most + 1).read_to_end(&mut bytes).map_err(Error::host)?;
    let text = if bytes.len() as u64 > most { None } else { encoding::text_file(&bytes) };
    let refusal = || Error::Input(msg!("custom-run.not-text", mib = MOST_INPUT_MIB));
    exercise.custom_case(&text.ok_or_else(refusal)?)
}

pub fn show(
    context: &Context,
    grader: &Grader,
    exercise: &Exercise,
    source: &Source,
    case: &Case,
) -> Result<Exit> {
    let (text, has_answered) = match grader.try_out(exercise, source, case)? {
        Ok(done) => {
            (custom_run::render(&done, &source.name, context.locale), done.trouble.is_none())
        }
        Err(report) => (feedback::for_author(&report, context.locale), false),
    };
    context.log(&text).map(|()| Exit::passing(has_answered))
}
