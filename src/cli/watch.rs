//! `grade watch`

use std::io::IsTerminal;

use super::check::Repository;
use super::context::{Context, Exit};
use crate::model::report::{Report, Summary};
use crate::render::{feedback, json};
use crate::repo::{
    self,
    saves::{Saved, Saves},
};
use crate::support::catalogue::say;
use crate::support::error::{Error, Result};

const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

pub fn run(args: &Repository, context: &Context) -> Result<Exit> {
    match watch(args, context) {
        // Ctrl-C is how one leaves.
        Err(Error::Interrupted) => Ok(Exit::Passed),
        other => other,
    }
}

fn watch(args: &Repository, context: &Context) -> Result<Exit> {
    let course = context.course()?;
    let exercises = course.select(&args.exercise)?;
    let grader = context.grader_of(&course, &args.dir);
    let root = args.dir.canonicalize().map_err(|cause| Error::reading(&args.dir, cause))?;
    let mut saves = Saves::under(&root)?;

    let mut reports = repo::check(&grader, &exercises, &root)?.results;
    let current = reports.iter().position(|report| !report.passed());
    show(context, &reports, current)?;
    loop {
        let saved = saves.next(&course)?;
        let mut news = None;
        for (at, exercise) in exercises.iter().enumerate() {
            let is_named = saved.contains(&Saved::Exercise(&exercise.id));
            // One file that passes needs no other.
            let may_need_it = !(reports[at].passed() && reports[at].files.is_empty());
            if !(is_named || (may_need_it && saved.contains(&Saved::Code))) {
                continue;
            }
            let report = match repo::check(&grader, &[exercise], &root) {
                Ok(mut checked) => checked.results.remove(0),
                // The folder is gone for now. Another may take its place.
                Err(Error::Input(_)) if !root.is_dir() => continue,
                Err(other) => return Err(other),
            };
            if is_named || (news.is_none() && json::to_text(&report) != json::to_text(&reports[at]))
            {
                news = Some(at);
            }
            reports[at] = report;
        }
        if news.is_some() {
            show(context, &reports, news)?;
        }
    }
}

fn show(context: &Context, reports: &[Report], current: Option<usize>) -> Result<()> {
    let locale = context.locale;
    if std::io::stdout().is_terminal() {
        // Not through `print`, which would strip it along with colour.
        print!("{CLEAR_SCREEN}");
        context.course_notice().iter().try_for_each(|notice| context.tell(notice))?;
    }
    let done = reports.iter().filter(|report| report.passed()).count();
    let bar: String =
        reports.iter().map(|report| if report.passed() { "██" } else { "░░" }).collect();
    let status = match reports.iter().find(|report| !report.passed()) {
        Some(next) => {
            say!(locale, "watch.next", done = done, all = reports.len(), id = next.exercise)
        }
        None => say!(locale, "watch.done", all = reports.len()),
    };
    let feedback =
        current.map(|at| feedback::report(&reports[at], locale) + "\n").unwrap_or_default();
    let overview = feedback::overview(&Summary::new(reports.to_vec()), locale);
    context.log(&format!("{feedback}{overview}\n{bar} {status}\n\n"))
}
