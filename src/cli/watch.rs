//! `grade watch`

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use notify::{Event, EventKind, RecursiveMode, Watcher};

use super::check::Repository;
use super::context::{Context, Exit};
use crate::model::report::{Report, Summary};
use crate::render::feedback;
use crate::repo::{self, find};
use crate::support::catalogue::say;
use crate::support::error::{Error, Result};
use crate::support::{interrupt, naming};

/// An editor's save is several events. They are taken as one until this long passes with none.
const SETTLE: Duration = Duration::from_millis(60);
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
    let (sender, events) = channel();
    // The folder is watched and not the files, which editors replace by renaming.
    let mut watcher = notify::recommended_watcher(sender).map_err(Error::host)?;
    watcher.watch(&root, RecursiveMode::Recursive).map_err(Error::host)?;

    let mut reports = repo::check(&grader, &exercises, &root)?.results;
    let mut current = reports.iter().position(|report| !report.passed());
    loop {
        show(context, &reports, current)?;
        let saved = loop {
            let paths = changed(&events)?;
            let inside = paths.iter().filter_map(|path| path.strip_prefix(&root).ok()?.to_str());
            let work = inside.filter(|path| {
                !path.split(['/', '\\']).any(find::is_clutter)
                    && (find::is_work(path) || !path.contains('.'))
            });
            let ids: Vec<_> =
                work.flat_map(|path| naming::exercises_of(path, &course.ids())).collect();
            let saved: Vec<_> = (0..exercises.len())
                .filter(|at| ids.contains(&exercises[*at].id.as_str()))
                .collect();
            if !saved.is_empty() {
                break saved;
            }
        };
        for at in saved {
            reports.splice(at..=at, repo::check(&grader, &exercises[at..=at], &root)?.results);
            current = Some(at);
        }
    }
}

/// Waits for a burst of changes, and returns the paths in it.
fn changed(events: &Receiver<notify::Result<Event>>) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    loop {
        interrupt::check()?;
        match events.recv_timeout(SETTLE) {
            // Grading reads the file, and that must not count as a save.
            Ok(Ok(event)) if !matches!(event.kind, EventKind::Access(_)) => {
                paths.extend(event.paths)
            }
            Err(_) if !paths.is_empty() => return Ok(paths),
            _ => {}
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
