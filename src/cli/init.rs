//! `grade init`

use std::path::PathBuf;

use super::context::{Context, Exit, language_parser};
use crate::course::handout;
use crate::language::Language;
use crate::repo::{find, init, record};
use crate::support::catalogue::{msg, say};
use crate::support::error::Result;
use crate::support::files;
use crate::support::text::one_line;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to fill. Files that are there already are kept
    pub dir: PathBuf,
    /// The language of the starters
    #[arg(long, default_value = "rust", value_parser = language_parser())]
    language: &'static Language,
    /// The URL of a wheel that CI and the dev container install grade from, in seconds
    #[arg(long, value_name = "URL", conflicts_with = "git_url")]
    wheel_url: Option<String>,
    /// The git URL that CI builds grade from [default: the repository's variable GRADE_GIT_URL]
    #[arg(long, value_name = "URL")]
    git_url: Option<String>,
    /// Also write a GitLab pipeline
    #[arg(long)]
    gitlab: bool,
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    let (course, locale) = (context.course()?, context.locale);
    let plan = init::Plan {
        language: args.language,
        git_url: args.git_url.as_deref(),
        wheel_url: args.wheel_url.as_deref(),
        gitlab: args.gitlab,
    };
    let mut wanted = init::files(&course, &plan, locale)?;
    // Nothing tells how a course that is there already was handed out.
    let is_first = args.dir.join(handout::FOLDER).symlink_metadata().is_err();
    if is_first && wanted.iter().any(|(name, _)| handout::holds(name)) {
        let (_, text) = record::with_files(&course, args.language, locale)?;
        wanted.push((record::FILE.to_owned(), text));
    }
    let sources = find::list(&args.dir, &course).paths;
    let (mut listing, mut is_stale) = (String::new(), false);
    for (name, text) in wanted {
        let path = args.dir.join(&name);
        is_stale |= handout::holds(&name) && path.exists() && !record::has_text(&path, &text);
        let begun = init::starter_of(&name, &course, args.language)
            .and_then(|exercise| init::begun(&sources, &exercise.id, &course));
        let is_written = begun.is_none() && files::create(&path, text)?;
        listing += &match is_written {
            true => say!(locale, "init.wrote", file = name),
            false => say!(locale, "init.kept", file = one_line(begun.unwrap_or(&name))),
        };
        listing.push('\n');
    }
    context.log(&(listing + "\n"))?;
    if is_stale {
        let origin = course.origin.path("");
        context.tell(&msg!("init.stale", dir = args.dir.display(), course = origin.display()))?;
    }
    // Only someone who asked for a pipeline is told that it lacks something.
    if args.gitlab && args.git_url.is_none() && args.wheel_url.is_none() {
        context.tell(&msg!("init.no-url"))?;
    }
    context.tell(&msg!("init.next", dir = args.dir.display())).map(|()| Exit::Passed)
}
