//! `grade replay`

use std::path::{Path, PathBuf};

use super::context::{Context, Exit};
use super::output::refuse_source;
use crate::course::{Course, Exercise, StepMode};

use crate::grading::{Assessment, Depth};
use crate::language::source::Source;
use crate::render::feedback;
use crate::render::replay;
use crate::repo::folder;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::files;

#[derive(clap::Args)]
pub struct Args {
    /// A source file or a project's folder. Without one, the page plays the expected search
    #[arg(required_unless_present = "exercise")]
    pub file: Option<PathBuf>,
    /// The exercise [default: from the file's name, or its folder's]
    #[arg(long, value_name = "ID")]
    exercise: Option<String>,
    /// The page to write
    #[arg(long, value_name = "PAGE", default_value = "replay.html")]
    out: PathBuf,
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    let course = context.course()?;
    let id = args.exercise.as_deref();
    let (exercise, source) = match &args.file {
        Some(file) => {
            folder::submission(&course, file, id).map(|(own, source)| (own, Some(source)))?
        }
        None => (course.exercise_for(Path::new(""), id)?, None),
    };
    if exercise.mode == StepMode::Off {
        return Err(Error::Input(msg!("error.no-steps", id = exercise.id)));
    }
    refuse_source(&args.out)?;
    if args.file.as_ref().is_some_and(|file| files::is_inside(file, &args.out))
        && args.out.is_file()
    {
        return Err(Error::Input(msg!("error.would-overwrite", path = args.out.display())));
    }
    let page = match &source {
        Some(source) => learners_page(context, &course, exercise, source)?,
        None => {
            let stories = context.grader(&course).stories(exercise, None)?;
            Some(replay::render(exercise, stories, None, context.locale)?)
        }
    };
    let Some(page) = page else { return Ok(Exit::DidNotPass) };
    files::replace(&args.out, page)?;
    context.tell(&msg!("feedback.page-written", page = args.out.display())).map(|()| Exit::Passed)
}

/// `None` if the file does not build. The feedback on that is printed.
fn learners_page(
    context: &Context,
    course: &Course,
    exercise: &Exercise,
    source: &Source,
) -> Result<Option<String>> {
    let (grader, locale) = (context.grader(course), context.locale);
    let runs = grader.run(exercise, source, Depth::Causes)?;
    let Assessment { diagnosed, report } = grader.assess(exercise, source, &runs)?;
    let Some(diagnosed) = diagnosed else {
        return context.log(&feedback::report(&report, locale)).map(|()| None);
    };

    let stories = grader.stories(exercise, Some(&diagnosed))?;
    replay::render(exercise, stories, Some((source, &report)), locale).map(Some)
}
