//! A solution's whole answers, one at a time, for the files of an exercise's cases.

use super::grader::Grader;
use super::session::Session;
use crate::course::{Case, Exercise};
use crate::language::source::Source;
use crate::model::answer::Answer;
use crate::runner::Start;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};

impl Grader<'_> {
    /// Gives `take` the answer to each of the exercise's cases. The file is known to give them all
    /// when it is started so.
    pub fn each_answer(
        &self,
        exercise: &Exercise,
        source: &Source,
        start: Start,
        mut take: impl FnMut(&Case, &Answer) -> Result<()>,
    ) -> Result<()> {
        let place = self.course.origin.path(&source.name).display().to_string();
        let varies = || Error::Spec { place: place.clone(), problem: msg!("verify.varies") };
        let session = Session::open(&*self.executor, exercise, source)?.map_err(|_| varies())?;
        let runner = session.runner(exercise, start);
        for case in &exercise.cases {
            take(case, runner.whole(case)?.seen.answer().ok_or_else(varies)?)?;
        }
        Ok(())
    }
}
