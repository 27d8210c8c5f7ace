//! Writing a course: starting or importing an exercise, recording its expected values, and proving it.

pub mod bless;
pub mod import;
mod misdiagnosis;
mod misread;
mod mocks;
pub mod scaffold;
mod solution;
pub mod verify;

use crate::course::{Course, Exercise};
use crate::grading::{Depth, Grader};
use crate::language::source::Source;
use crate::language::{self, Language};
use crate::model::report::Report;
use crate::support::error::Result;

/// One of the course's source files, if it is there.
fn sample(course: &Course, file: &str) -> Result<Option<Source>> {
    course.origin.bytes(file)?.map(|bytes| Source::from_bytes(file, &bytes)).transpose()
}

fn sample_file(exercise: &Exercise, stem: &str, language: &Language) -> String {
    format!("{}/{stem}.{}", exercise.id, language.extension())
}

/// The exercise's `solution` or `starter`, in each language that it has one in.
fn named_samples(course: &Course, exercise: &Exercise, stem: &str) -> Result<Vec<Source>> {
    let written_in = |language| sample(course, &sample_file(exercise, stem, language)).transpose();
    language::ALL.into_iter().filter_map(written_in).collect()
}

/// Grades the exercise's solution in `language`, if it has one, and never from the cache.
pub fn grade_solution(
    grader: &Grader,
    course: &Course,
    exercise: &Exercise,
    language: &'static Language,
) -> Result<Option<Report>> {
    let Some(solution) = sample(course, &sample_file(exercise, "solution", language))? else {
        return Ok(None);
    };
    let runs = grader.run(exercise, &solution, Depth::Causes)?;
    Ok(Some(grader.assess(exercise, &solution, &runs)?.report))
}
