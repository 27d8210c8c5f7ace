//! A learner's repository: starting one, and grading what is in it.

pub mod export;
pub mod find;
pub mod init;
pub mod saves;
pub mod update;

use std::path::Path;

use rayon::prelude::*;

use crate::course::Exercise;
use crate::explain;
use crate::grading::Grader;
use crate::model::report::{Report, Summary, Ungraded};
use crate::support::catalogue::say;
use crate::support::error::{Error, Result};

/// Grades each exercise's file under `root`, side by side.
pub fn check(grader: &Grader, exercises: &[&Exercise], root: &Path) -> Result<Summary> {
    std::fs::read_dir(root).map_err(|cause| Error::reading(root, cause))?;
    let (ids, locale) = (grader.course.ids(), grader.locale);
    let (wrapper, sources) = find::sources_or_wrapped(root, &ids);
    let one = |exercise: &&Exercise| -> Result<Report> {
        let ungraded = |why, file: &str, message: String| {
            Ok(explain::ungraded(exercise, why, file, &message, locale))
        };
        let found = find::candidates(&sources, &exercise.id, &ids);
        let found: Vec<String> = found.iter().map(|path| format!("{wrapper}{path}")).collect();
        match &found[..] {
            [] => match find::other_kind(&root.join(&wrapper), &exercise.id, &ids) {
                Some(file) => grader.grade_file(
                    exercise,
                    &root.join(&wrapper).join(&file),
                    &format!("{wrapper}{file}"),
                ),
                None => {
                    ungraded(Ungraded::Missing, "", say!(locale, "file.missing", id = exercise.id))
                }
            },
            [file] if root.join(file).is_symlink() => {
                ungraded(Ungraded::Unreadable, file, say!(locale, "file.link", file = file))
            }
            [file] => grader.grade_file(exercise, &root.join(file), file),
            several => {
                let message =
                    say!(locale, "file.ambiguous", id = exercise.id, files = several.join(", "));
                ungraded(Ungraded::Ambiguous, "", message)
            }
        }
    };
    exercises.par_iter().map(one).collect::<Result<_>>().map(Summary::new)
}
