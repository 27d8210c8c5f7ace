//! A coverage run of a file that did not pass: one more build, which counts where its runs go.
//!
//! It finds the searches that have nothing to cut, and the files that do not search.

use super::session::Session;
use crate::course::Exercise;
use crate::exec::Purpose;
use crate::judge::judge;
use crate::model::coverage::{Coverage, CoveragePoint};
use crate::model::observation::{
    Effort, Ending, Observation, Observations, Oddity, Recording, StepSource,
};
use crate::observe::recognise;
use crate::runner::Runner;
use crate::support::error::{Error, Result};

struct CoverageRuns<'a> {
    runner: Runner<'a>,
    met_the_clock: bool,
}

/// `is_real` says that the cut has shown the answers to come of a search.
#[tracing::instrument(level = "debug", name = "coverage", skip_all)]
pub fn settle(
    session: &Session,
    runner: &Runner,
    is_real: bool,
    seen: &mut Observations,
) -> Result<()> {
    let exercise = runner.exercise;
    if !exercise.observe {
        return Ok(());
    }
    if seen.step_source == StepSource::Nothing && !is_unfinished(exercise, seen) {
        seen.step_source = StepSource::Unfollowed;
    }
    let judgement = judge(exercise, seen);
    let may_be_idle =
        !is_real && seen.oddity != Some(Oddity::FixedInput) && recognise::may_be_idle(&judgement);
    let may_be_right = recognise::may_be_recognised(exercise, seen);
    if judgement.passed() || !(may_be_idle || may_be_right) {
        return Ok(());
    }

    let Ok(program) = session.rebuild(Purpose::Coverage, None)? else {
        blame_ourselves(seen);
        return Ok(());
    };
    let mut coverage_runs =
        CoverageRuns { runner: runner.recording(&program), met_the_clock: false };
    let runs = coverage_runs.run(&[])?;
    // Such a file does far more work than the expected search.
    let is_too_slow = runs.iter().any(|run| run.seen.ending.is_stopped());
    if runs.is_empty() || seen.cases.iter().zip(&runs).any(|(seen, run)| is_lost(seen, run)) {
        blame_ourselves(seen);
    } else if !is_too_slow {
        let coverages: Vec<Option<Coverage>> = runs.into_iter().map(finished).collect();
        if may_be_idle && recognise::is_idle(exercise, &seen.cases, &coverages) {
            seen.drop_steps(StepSource::Idle);
            seen.set_effort(Effort::NoSearch);
        } else if may_be_right {
            coverage_runs.recognise(&Vec::from_iter(coverages.into_iter().flatten()), seen)?;
        }
    }
    seen.met_the_clock |= coverage_runs.met_the_clock;
    Ok(())
}

/// Whether a case that the file answers gave no coverage, though no limit ended it. One such case
/// settles the matter, so it does not depend on how fast the machine gets through the larger ones.
fn is_lost(seen: &Observation, covered: &Recording) -> bool {
    let was_cut = matches!(covered.seen.ending, Ending::Stopped(_) | Ending::Skipped);
    let is_whole = covered.coverage.is_some() && covered.seen.has_ended();
    seen.answer().is_some() && !was_cut && !is_whole
}

/// A file that gives no answers, or crashes on the way to them, is no table.
fn is_unfinished(exercise: &Exercise, seen: &Observations) -> bool {
    let crashes = seen.cases.iter().any(|seen| seen.crash().is_some());
    seen.cases.iter().all(|seen| seen.answer().is_none())
        || (crashes && exercise.right_answers(&seen.cases) <= 1)
}

/// The file ran, and our copy of it does not.
fn blame_ourselves(seen: &mut Observations) {
    if seen.step_source == StepSource::Unfollowed {
        seen.oddity.get_or_insert(Oddity::GraderFault);
    }
}

fn finished(run: Recording) -> Option<Coverage> {
    if run.seen.has_ended() { run.coverage } else { None }
}

impl CoverageRuns<'_> {
    fn run(&mut self, in_order: &[CoveragePoint]) -> Result<Vec<Recording>> {
        let points: Vec<String> = in_order.iter().map(CoveragePoint::to_string).collect();
        let runs = match self.runner.with("GRADE_COVERAGE", points.join(" ")).all_cases() {
            // The first build started, so the fault is ours.
            Err(Error::Launch(_)) => Vec::new(),
            runs => runs?.unwrap_or_default(),
        };
        self.met_the_clock |= runs.iter().any(|run| run.seen.ending.may_be_the_hosts_doing());
        Ok(runs)
    }

    fn recognise(&mut self, counted: &[Coverage], seen: &mut Observations) -> Result<()> {
        for points in recognise::points_to_order(self.runner.exercise, counted) {
            let ordered: Vec<Coverage> =
                self.run(&points)?.into_iter().filter_map(finished).collect();
            if ordered.len() == counted.len()
                && recognise::recognises(self.runner.exercise, &ordered, &points)
            {
                seen.set_effort(Effort::Search);
                seen.drop_steps(StepSource::Unfollowed);
                seen.oddity = None;
                break;
            }
        }
        Ok(())
    }
}
