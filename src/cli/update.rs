//! `grade update`

use std::path::PathBuf;

use super::context::{Context, Exit, language_parser};
use crate::course::{Course, Expectations, export};
use crate::language::Language;
use crate::repo::transaction::{Edit, Old};
use crate::repo::update::update;
use crate::support::catalogue::{Locale, msg, say};
use crate::support::error::Result;
use crate::support::{files, text};

#[derive(clap::Args)]
pub struct Args {
    /// A newer export of the course: a folder, or a zip of one
    export: PathBuf,
    /// The learner's repository
    #[arg(long, value_name = "DIR", default_value = ".")]
    pub dir: PathBuf,
    /// The language of new starters [default: that of the work there, or else Python]
    #[arg(long, value_parser = language_parser())]
    language: Option<&'static Language>,
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    let scratch = files::temporary_folder()?;
    let course =
        Course::load(Some(&export::open(&args.export, scratch.path())?), Expectations::Required)?;
    let edits = update(&args.dir, &course, args.language, context.locale)?;
    for line in edits.iter().flat_map(|edit| lines(edit, context.locale)) {
        context.log(&(text::one_line(&line) + "\n"))?;
    }
    let kept = Vec::from_iter(edits.iter().filter_map(|edit| match &edit.old {
        Old::Kept(aside) => Some(aside.as_str()),
        _ => None,
    }));
    if kept.is_empty() {
        context.tell(&msg!("init.up-to-date"))?;
    } else {
        context.tell(&msg!("init.up-to-date-kept", files = kept.join(", ")))?;
    }
    Ok(Exit::Passed)
}

fn lines(Edit { name, old, new }: &Edit, locale: Locale) -> Vec<String> {
    let wrote = say!(locale, "init.wrote", file = name);
    let moved = |aside: &str| say!(locale, "init.moved", file = name, kept = aside);
    match (old, new) {
        (Old::Absent, _) => vec![wrote],
        (Old::Discarded, Some(_)) => vec![say!(locale, "init.updated", file = name)],
        (Old::Discarded, None) => vec![say!(locale, "init.removed", file = name)],
        (Old::Kept(aside), Some(_)) => vec![moved(aside), wrote],
        (Old::Kept(aside), None) => vec![moved(aside)],
    }
}
