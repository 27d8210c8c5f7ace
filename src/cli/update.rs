//! `grade update`

use std::path::PathBuf;

use super::context::{Context, Exit, language_parser};
use crate::course::{Course, Expectations};
use crate::language::Language;
use crate::repo::export;
use crate::repo::update::{Change, update};
use crate::support::catalogue::{msg, say};
use crate::support::error::Result;
use crate::support::files;

#[derive(clap::Args)]
pub struct Args {
    /// A newer export of the course: a folder, or a zip of one
    export: PathBuf,
    /// The learner's repository
    #[arg(long, value_name = "DIR", default_value = ".")]
    dir: PathBuf,
    /// The language of new starters [default: that of the work there, or else Python]
    #[arg(long, value_parser = language_parser())]
    language: Option<&'static dyn Language>,
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    let scratch = files::temporary_folder()?;
    let course =
        Course::load(Some(&export::open(&args.export, scratch.path())?), Expectations::Required)?;
    for (change, file) in update(&args.dir, &course, args.language, context.locale)? {
        let key = match change {
            Change::Added => "init.wrote",
            Change::Replaced => "init.updated",
            Change::Removed => "init.removed",
        };
        context.log(&(say!(context.locale, key, file = file) + "\n"))?;
    }
    context.tell(&msg!("init.up-to-date")).map(|()| Exit::Passed)
}
