//! A learner's repository: starting one, and grading what is in it.

pub mod export;
pub mod find;
pub mod folder;
pub mod init;
pub mod programs;
pub mod saves;
pub mod update;

use std::path::Path;

use folder::Folder;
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
    let (course, locale) = (grader.course, grader.locale);
    let all = find::list(root, course).paths;
    let wrapper = find::wrapper(&all, course);
    let paths =
        Vec::from_iter(all.iter().filter_map(|path| Some(path.strip_prefix(wrapper)?.to_owned())));
    let folder = Folder::new(root.join(wrapper), wrapper.to_owned(), &paths);
    let one = |exercise: &&Exercise| -> Result<Report> {
        let ungraded =
            |why, message: String| Ok(explain::ungraded(exercise, why, "", &message, locale));
        let grade = |path: &str| {
            let file = folder.file(path);
            grader.grade_read(exercise, folder.read(path), (&file.place, &file.shown))
        };
        match folder.choose(&find::candidates(&paths, &exercise.id, course), exercise)[..] {
            [] => match find::other_kind(&root.join(wrapper), &exercise.id, course) {
                Some(path) => grade(&path),
                None => ungraded(Ungraded::Missing, say!(locale, "file.missing", id = exercise.id)),
            },
            [only] => grade(only),
            ref several => {
                ungraded(Ungraded::Ambiguous, locale.say(&folder.ambiguity(several, exercise)))
            }
        }
    };
    exercises.par_iter().map(one).collect::<Result<_>>().map(Summary::new)
}
