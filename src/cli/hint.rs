//! `grade hint`

use super::context::{Context, Exit};
use super::submission::Submission;
use crate::course::Exercise;
use crate::grading::{self, Grader};
use crate::language::source::Source;
use crate::render::{checklist, feedback, hint};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub submission: Submission,
    /// 1 asks a question, 2 shows the values, 3 looks for an edit [default: one deeper than last time]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=3))]
    level: Option<u8>,
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    let course = context.course()?;
    let (exercise, source) = args.submission.read(&course)?;
    show(context, &context.grader(&course), exercise, &source, args.level).map(|()| Exit::Passed)
}

pub fn show(
    context: &Context,
    grader: &Grader,
    exercise: &Exercise,
    source: &Source,
    asked: Option<u8>,
) -> Result<()> {
    let levels = exercise.hint_levels();
    if asked.is_some_and(|level| level > levels) {
        return Err(Error::Input(msg!("hint.turned-off")));
    }
    let before_search = || context.warn(&msg!("hint.searching"));
    let (report, found) = grader.hint(exercise, source, asked, before_search)?;
    let Some((level, found)) = found else {
        return if report.passed() {
            context.tell(&msg!("hint.passes", file = source.name))
        } else if report.is_untouched() {
            context.tell(&msg!("hint.untouched", id = exercise.id))?;
            let Some(parts) = grading::checklist::of(exercise, source, &report) else {
                return Ok(());
            };
            context.log(&format!("\n{}\n", checklist::render(&parts, context.locale)))
        } else {
            context.log(&feedback::for_author(&report, context.locale))
        };
    };
    context.log(&hint::render(&found, &report, [level, levels], context.locale))?;
    if level < levels && asked.is_none() && grader.next_hint_level(source, &report) == 1 {
        context.tell(&msg!("hint.no-memory", level = level + 1))?;
    }
    Ok(())
}
