//! A survey of a file that did not pass: one more build, which counts where its runs go.
//!
//! It finds the searches that probes cannot read, and the files that do not search.

use crate::course::Exercise;
use crate::judge::{judge, recognise};
use crate::language::program::{Order, Purpose};
use crate::model::observation::{Ending, Observations, Oddity, Recording, Witness};
use crate::model::survey::{Point, Survey};
use crate::runner::{Built, Runner, Way};
use crate::support::error::Result;

struct Surveyor<'a> {
    runner: &'a Runner,
    exercise: &'a Exercise,
    way: Way,
    built: Built,
}

/// Settles the witness, where it is in doubt.
pub fn settle(
    runner: &Runner,
    order: &Order,
    first: &Built,
    way: Way,
    seen: &mut Observations,
) -> Result<()> {
    let exercise = order.exercise;
    if !exercise.observe {
        return Ok(());
    }
    if seen.witness == Witness::Nothing && !is_unfinished(exercise, seen) {
        seen.witness = Witness::Unfollowed;
    }
    let judgement = judge(exercise, seen);
    let may_be_idle = recognise::may_be_idle(&judgement);
    let may_be_right = recognise::may_be_recognised(exercise, seen);
    if judgement.passed() || !(may_be_idle || may_be_right) {
        return Ok(());
    }

    let again = Order {
        probes: &[],
        again: Some(first.program.manner),
        purpose: Purpose::Survey,
        ..*order
    };
    let Ok(built) = runner.build(&again, first.language)? else {
        blame_ourselves(seen);
        return Ok(());
    };
    let mut surveyor = Surveyor { runner, exercise, way, built };
    let runs = surveyor.run(&[])?;
    // A file that is merely too slow to be surveyed does far more work than the expected search.
    if runs.iter().any(|run| matches!(run.seen.ending, Ending::Stopped(_))) {
        return Ok(());
    }
    let surveys: Vec<Option<Survey>> = runs.into_iter().map(finished).collect();
    let mut pairs = seen.cases.iter().zip(&surveys);
    if surveys.is_empty() || pairs.any(|(seen, survey)| seen.answer().is_some() && survey.is_none())
    {
        blame_ourselves(seen);
    } else if may_be_idle && recognise::is_idle(exercise, &seen.cases, &surveys) {
        seen.witness = Witness::Idle;
        seen.cases.iter_mut().for_each(|seen| seen.steps.clear());
    } else if may_be_right {
        surveyor.recognise(&Vec::from_iter(surveys.into_iter().flatten()), seen)?;
    }
    Ok(())
}

/// A file that gives no answers, or crashes on the way to them, is no table.
fn is_unfinished(exercise: &Exercise, seen: &Observations) -> bool {
    let crashes = seen.cases.iter().any(|seen| seen.crash().is_some());
    seen.cases.iter().all(|seen| seen.answer().is_none())
        || (crashes && exercise.right_answers(&seen.cases) <= 1)
}

/// The file ran, and our copy of it does not.
fn blame_ourselves(seen: &mut Observations) {
    if seen.witness == Witness::Unfollowed {
        seen.oddity.get_or_insert(Oddity::GraderFault);
    }
}

fn finished(run: Recording) -> Option<Survey> {
    run.survey.filter(|_| run.seen.answer().is_some())
}

impl Surveyor<'_> {
    fn run(&mut self, in_order: &[Point]) -> Result<Vec<Recording>> {
        let points: Vec<String> = in_order.iter().map(Point::to_string).collect();
        self.built.program.set("GRADE_SURVEY", points.join(" "));
        // Counting is slow, and that is not the file's doing.
        let spare = &mut self.built.program.overhead.cpu_seconds;
        *spare = self.exercise.limits.cpu_seconds.max(*spare);
        Ok(self.runner.run(&self.built, self.exercise, self.way)?.unwrap_or_default())
    }

    fn recognise(&mut self, counted: &[Survey], seen: &mut Observations) -> Result<()> {
        for points in recognise::points_to_order(self.exercise, counted) {
            let ordered: Vec<Survey> =
                self.run(&points)?.into_iter().filter_map(finished).collect();
            if ordered.len() == counted.len()
                && let Some(found) = recognise::recognise(self.exercise, seen, &ordered, &points)
            {
                *seen = found;
                break;
            }
        }
        Ok(())
    }
}
