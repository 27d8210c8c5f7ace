//! Runs the course's own solutions before anything new is graded, so that a broken host or a
//! broken exercise stops the batch and fails no one.

use std::collections::HashMap;
use std::sync::OnceLock;

use crate::authoring::grade_solution;
use crate::course::{Course, Exercise, Expectations};
use crate::grading::Grader;
use crate::language::{self, Language};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};

pub struct Proof<'a> {
    grader: &'a Grader<'a>,
    exercises: &'a [&'a Exercise],
    /// By the name of each language.
    outcomes: HashMap<&'static str, OnceLock<Result<()>>>,
}

impl<'a> Proof<'a> {
    pub fn new(grader: &'a Grader, exercises: &'a [&'a Exercise]) -> Self {
        let outcomes = language::ALL.map(|language| (language.name, OnceLock::new())).into();
        Self { grader, exercises, outcomes }
    }

    /// Proves every exercise for `language`, the first time that it is asked.
    pub fn require(&self, language: &'static Language) -> Result<()> {
        self.outcomes[language.name].get_or_init(|| self.prove(language)).clone()
    }

    fn prove(&self, language: &'static Language) -> Result<()> {
        let mut is_language_proved = false;
        for exercise in self.exercises {
            if self.passes(self.grader.course, exercise, language)? {
                is_language_proved = true;
                continue;
            }
            for other in language::ALL.into_iter().filter(|other| *other != language) {
                let is_here = self.grader.executor.version(other).is_ok();
                if is_here && self.passes(self.grader.course, exercise, other)? {
                    break;
                }
            }
        }
        if !is_language_proved {
            let built_in = Course::load(None, Expectations::Required)?;
            self.passes(&built_in, &built_in.exercises[0], language)?;
        }
        Ok(())
    }

    /// False if there is no solution in this language. One that fails is an error.
    fn passes(
        &self,
        course: &Course,
        exercise: &Exercise,
        language: &'static Language,
    ) -> Result<bool> {
        match grade_solution(self.grader, course, exercise, language)? {
            Some(report) if !report.passed() => {
                let reason = report.headline().unwrap_or_default();
                Err(Error::Host(msg!("batch.host-broken", file = report.file, reason = reason)))
            }
            report => Ok(report.is_some()),
        }
    }
}
