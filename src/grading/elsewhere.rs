//! Notices work that was handed in for the wrong exercise.

use crate::course::{Case, Course, Exercise};
use crate::model::answer::Answer;
use crate::model::failure::Failure;
use crate::model::observation::{Observation, Observations};

/// So many cases in common have to give the other exercise's answer before it is tried.
const ENOUGH_IN_COMMON: usize = 3;
const MOST_TRIED: usize = 2;

/// The other exercises that a file may have been written for, given what was seen of it.
pub fn lookalikes<'a>(
    course: &'a Course,
    exercise: &Exercise,
    runs: Result<&Observations, &Failure>,
) -> Vec<&'a Exercise> {
    let others = course.exercises.iter().filter(|other| other.id != exercise.id);
    others.filter(|other| looks_like(exercise, runs, other)).take(MOST_TRIED).collect()
}

fn looks_like(
    exercise: &Exercise,
    runs: Result<&Observations, &Failure>,
    other: &Exercise,
) -> bool {
    let seen = match runs {
        Ok(seen) => seen,
        Err(failure) => {
            return matches!(failure, Failure::WrongSignature(_))
                && other.returns != exercise.returns;
        }
    };
    let agrees = |(case, seen): (&Case, &Observation)| {
        let same = other
            .cases
            .iter()
            .find(|theirs| theirs.input == case.input && !theirs.hidden && !case.hidden)?;
        let as_theirs = |given: &Answer| Answer::from_output(&given.to_string(), other.returns);
        Some(seen.answer().map(as_theirs).as_ref() == Some(&same.answer))
    };
    let verdicts: Vec<bool> = exercise.cases.iter().zip(&seen.cases).filter_map(agrees).collect();
    verdicts.len() >= ENOUGH_IN_COMMON && !verdicts.contains(&false)
}
