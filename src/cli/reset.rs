//! `grade reset`

use std::path::{Path, PathBuf};

use super::context::{Context, Exit, language_parser};
use crate::language::Language;
use crate::repo::reset::{Reset, reset};
use crate::support::catalogue::msg;
use crate::support::error::Result;

#[derive(clap::Args)]
pub struct Args {
    /// The exercise
    id: String,
    /// The learner's repository
    #[arg(long, value_name = "DIR", default_value = ".")]
    pub dir: PathBuf,
    /// The language of the starter [default: that of the work there, or else Python]
    #[arg(long, value_parser = language_parser())]
    language: Option<&'static Language>,
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    let course = context.course()?;
    // The other commands take a file's name here, so learners will give one.
    let exercise = match course.exercises_of(&args.id)[..] {
        [id] if args.dir.join(&args.id).is_file() => course.exercise(id)?,
        _ => course.exercise(&args.id)?,
    };
    let Reset { starter, kept } = reset(&args.dir, &course, exercise, args.language)?;
    let shown = |path: &Path| path.strip_prefix(".").unwrap_or(path).display().to_string();
    context.tell(&match kept {
        Some(kept) => msg!("init.reset", file = shown(&starter), kept = shown(&kept)),
        None => msg!("init.starter", file = shown(&starter)),
    })?;
    Ok(Exit::Passed)
}
