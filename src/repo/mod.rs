//! A learner's repository: starting one, and grading what is in it.

pub mod find;
pub mod folder;
pub mod init;
pub mod programs;
pub mod record;
pub mod reset;
pub mod saves;
pub mod settings;
pub mod transaction;
pub mod update;
pub mod work;

use std::path::Path;

use rayon::prelude::*;
use work::Work;

use crate::course::Exercise;
use crate::explain;
use crate::grading::Grader;
use crate::model::report::{Report, Summary, Ungraded};
use crate::support::catalogue::{Msg, msg};
use crate::support::error::Result;
use crate::support::interrupt;

/// Grades each exercise's file under `root`.
pub fn check(
    grader: &Grader,
    exercises: &[&Exercise],
    root: &Path,
    side_by_side: bool,
) -> Result<Summary> {
    let work = Work::under(root, grader.course)?;
    let one = |exercise: &&Exercise| -> Result<Report> {
        let ungraded = |why, message: Msg| {
            Ok(explain::ungraded(exercise, why, "", &grader.locale.say(&message), grader.locale))
        };
        match work.find(exercise) {
            Ok(Some(path)) => {
                let file = work.folder.file(&path);
                grader.grade_read(
                    exercise,
                    work.folder.read(&path, exercise),
                    (&file.place, &file.shown),
                )
            }
            Ok(None) => ungraded(Ungraded::Missing, msg!("file.missing", id = exercise.id)),
            Err(message) => ungraded(Ungraded::Ambiguous, message),
        }
    };
    let reports: Result<_> = match side_by_side {
        false => exercises.iter().map(one).collect(),
        true => exercises.par_iter().map(one).collect(),
    };
    interrupt::check().and(reports).map(Summary::new)
}
