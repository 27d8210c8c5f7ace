//! `grade new`, `grade import` and `grade export`

use std::path::PathBuf;

use itertools::Itertools;

use super::context::{Context, Exit};
use crate::authoring::import::{Draft, Imported};
use crate::authoring::scaffold;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};

#[derive(clap::Args)]
pub struct NewArgs {
    /// The exercise's id, which names its folder and learners' files
    id: String,
    /// What learners write, and how it is judged
    #[arg(long, value_enum, default_value = "count")]
    kind: scaffold::Kind,
}

#[derive(clap::Args)]
pub struct ImportArgs {
    /// A Kattis/ICPC problem package: a folder, or a zip of one
    package: PathBuf,
}

#[derive(clap::Args)]
pub struct ExportArgs {
    /// A new or empty folder, or with --for-learners, a new .zip
    dir: PathBuf,
    /// Copy the course that --exercises names, with no solutions, samples or hidden cases
    #[arg(long)]
    for_learners: bool,
}

pub fn new(args: &NewArgs, context: &Context) -> Result<Exit> {
    let Some(course) = &context.common.exercises else {
        return Err(Error::Input(msg!("error.no-course-folder", id = args.id)));
    };
    let folder = scaffold::new_exercise(course, &args.id, args.kind)?;
    context.tell(&msg!("verify.created", folder = folder.display(), course = course.display()))?;
    Ok(Exit::Passed)
}

pub fn import(args: &ImportArgs, context: &Context) -> Result<Exit> {
    let Some(course) = &context.common.exercises else {
        return Err(Error::Input(msg!("import.no-course", package = args.package.display())));
    };
    let draft = Draft::new(&args.package, course)?;
    let drafted = draft.course()?;
    let Imported { id, folder, visible, hidden, programs, notices } =
        draft.finish(&context.grader(&drafted))?;
    let folder = folder.display();
    context.tell(&msg!(
        "import.done",
        folder = folder,
        visible = visible,
        hidden = hidden,
        programs = programs
    ))?;
    notices.iter().dedup().try_for_each(|notice| context.tell(notice))?;
    context.tell(&msg!("import.next", course = course.display(), id = id)).map(|()| Exit::Passed)
}

pub fn export(args: &ExportArgs, context: &Context) -> Result<Exit> {
    let key = if args.for_learners {
        scaffold::export_for_learners(&context.course()?, &args.dir)?;
        "verify.handed-out"
    } else {
        scaffold::export(&args.dir)?;
        "verify.exported"
    };
    context.tell(&msg!(key, course = args.dir.display())).map(|()| Exit::Passed)
}
