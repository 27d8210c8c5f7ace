//! Runs the hidden cases, once all that concerns the visible ones is settled. So a hidden case
//! changes no visible verdict, and a learner's copy of the course agrees with the instructor's.

use super::observing::observed;
use super::retries::{self, Tried};
use super::session::Session;
use crate::course::Exercise;
use crate::model::observation::{Ending, Observation, Observations, Recording};
use crate::support::error::Result;

/// What was seen on all of the exercise's cases, in their order.
#[tracing::instrument(level = "debug", name = "hidden", skip_all)]
pub fn add(session: &Session, exercise: &Exercise, visible: Tried) -> Result<Observations> {
    let Tried { runner, recordings, seen } = visible;
    if recordings.len() == exercise.cases.len() {
        return Ok(seen);
    }
    let skipped = || Recording::from(Observation::new(Vec::new(), Ending::Skipped));
    let mut visible_runs = recordings.into_iter();
    let place = |is_hidden: bool| if is_hidden { None } else { visible_runs.next() };
    let placed = exercise.cases.iter().map(|case| case.hidden).map(place);
    let mut runs = Vec::from_iter(placed.map(|run| run.unwrap_or_else(skipped)));

    let meets_limit = |at: &usize| {
        let ending = &runs[*at].seen.ending;
        !exercise.cases[*at].hidden && (ending.is_stopped() || *ending == Ending::Skipped)
    };
    let before_limit = (1..runs.len()).find(meets_limit).unwrap_or(runs.len());
    let due = Vec::from_iter((0..before_limit).filter(|at| exercise.cases[*at].hidden));
    let hidden = exercise.with_cases(due.iter().map(|at| &exercise.cases[*at]));
    let (hidden_runs, unset) = retries::run_more(session, runner.on(&hidden))?;
    for (at, run) in due.into_iter().zip(hidden_runs) {
        runs[at] = run;
    }

    let all = observed(session, exercise, &mut runs)?;
    let is_read_alike = all.step_source == seen.step_source;
    let effort = seen.cases.iter().map(|seen| seen.effort).max().unwrap_or_default();
    let (mut settled, mut cases) = (seen.cases.iter().cloned(), all.cases);
    for (case, run) in exercise.cases.iter().zip(&mut cases) {
        if case.hidden {
            run.effort = effort;
            if !is_read_alike {
                (run.steps, run.cut_short) = (Vec::new(), true);
            }
        } else if let Some(visible) = settled.next() {
            *run = visible;
        }
    }
    Ok(Observations { cases, ..seen }.with_unset(unset))
}
