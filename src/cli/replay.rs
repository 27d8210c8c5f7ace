//! `grade replay`

use std::path::{Path, PathBuf};

use super::context::{Context, Exit};
use super::output::refuse_source;
use super::run::custom_case;
use crate::course::{Case, Exercise, StepMode};
use crate::grading::Grader;
use crate::language::source::Source;
use crate::render::{feedback, replay};
use crate::repo::work;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::files;

pub const USUAL_PAGE: &str = "replay.html";

#[derive(clap::Args)]
pub struct Args {
    /// Your file, folder or exercise. Without one, the page plays the expected search
    #[arg(required_unless_present = "exercise")]
    pub file: Option<PathBuf>,
    /// The exercise [default: from the file's name, or its folder's]
    #[arg(long, value_name = "ID")]
    exercise: Option<String>,
    /// Open on this input, written as for `grade run`
    #[arg(long, allow_negative_numbers = true)]
    input: Option<String>,
    /// The page to write
    #[arg(long, value_name = "PAGE", default_value = USUAL_PAGE)]
    out: PathBuf,
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    let course = context.course()?;
    let id = args.exercise.as_deref();
    let (exercise, source) = match &args.file {
        Some(file) => {
            work::named(&course, file, id).map(|(named, source)| (named, Some(source)))?
        }
        None => (course.exercise_for(Path::new(""), id)?, None),
    };
    refuse_source(&args.out)?;
    if args.file.as_ref().is_some_and(|file| files::is_inside(file, &args.out))
        && args.out.is_file()
    {
        return Err(Error::Input(msg!("error.would-overwrite", path = args.out.display())));
    }
    let case = args.input.as_deref().map(|input| custom_case(exercise, input)).transpose()?;
    let wanted = Wanted { exercise, source: source.as_ref(), case: case.as_ref() };
    write(context, &context.grader(&course), &wanted, &args.out)
}

/// What a page is to play.
pub struct Wanted<'a> {
    pub exercise: &'a Exercise,
    /// With none, it plays the expected search.
    pub source: Option<&'a Source>,
    /// The input on which it opens.
    pub case: Option<&'a Case>,
}

/// If the file does not build, the feedback on that is printed instead.
pub fn write(context: &Context, grader: &Grader, wanted: &Wanted, out: &Path) -> Result<Exit> {
    let (&Wanted { exercise, source, case }, locale) = (wanted, context.locale);
    if exercise.mode == StepMode::Off {
        return Err(Error::Input(msg!("error.no-steps", id = exercise.id)));
    }
    let known = case.and_then(|case| Some(&exercise.cases[exercise.index_of(case)?]));
    let custom = if known.is_some() { None } else { case };
    let first = known.or(custom).map(|case| case.input.as_str());
    let page = match source {
        Some(source) => {
            let (report, stories) = grader.replay(exercise, source, custom)?;
            if stories.is_empty() {
                return context
                    .log(&feedback::for_author(&report, locale))
                    .map(|()| Exit::DidNotPass);
            }
            replay::render(exercise, stories, Some((source, &report)), first, locale)?
        }
        None if custom.is_some() => return Err(Error::Input(msg!("custom-run.not-recorded"))),
        None => replay::render(exercise, grader.stories(exercise, None)?, None, first, locale)?,
    };
    files::replace(out, page)?;
    context.tell(&msg!("feedback.page-written", page = out.display())).map(|()| Exit::Passed)
}
