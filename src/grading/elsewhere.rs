//! Notices work that was handed in for the wrong exercise.

use super::{Depth, Grader, Runs};
use crate::course::{Case, Exercise};
use crate::judge::judge;
use crate::language::source::Source;
use crate::model::answer::Answer;
use crate::model::failure::Failure;
use crate::model::observation::Observation;
use crate::support::error::Result;

/// So many cases in common have to give the other exercise's answer before it is tried.
const ENOUGH_IN_COMMON: usize = 3;

impl Grader<'_> {
    /// Another exercise that the file passes. It is run only for one that it already looks like.
    pub(super) fn passed_instead(
        &self,
        exercise: &Exercise,
        source: &Source,
        runs: &Runs,
    ) -> Result<Option<&Exercise>> {
        let others = self.course.exercises.iter().filter(|other| other.id != exercise.id);
        for other in others.filter(|other| looks_like(exercise, runs, other)).take(2) {
            if self
                .run(other, source, Depth::Mark)?
                .is_ok_and(|watched| judge(other, &watched.seen).passed())
            {
                return Ok(Some(other));
            }
        }
        Ok(None)
    }
}

fn looks_like(exercise: &Exercise, runs: &Runs, other: &Exercise) -> bool {
    let seen = match runs {
        Ok(watched) => &watched.seen,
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
