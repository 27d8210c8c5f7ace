//! From recordings to observations, with the author's rules asked all that judging them needs.

use super::session::Session;
use crate::course::{Case, Exercise};
use crate::judge::judge;
use crate::model::observation::{Observation, Observations, Recording};
use crate::model::rules_cache::RulesCache;
use crate::observe::{observe, rulings};
use crate::runner;
use crate::support::error::Result;

#[tracing::instrument(level = "debug", name = "observe", skip_all)]
pub fn observed(
    session: &Session,
    exercise: &Exercise,
    recordings: &mut [Recording],
) -> Result<Observations> {
    let caches = rules_caches(exercise, recordings.iter().map(|run| &run.seen));
    runner::consult(session.executor, exercise, &caches, || {
        let seen = observe(exercise, recordings, session.sites(), &session.parsed.outline);
        if exercise.script.is_some() {
            rulings::trouble(&judge(exercise, &seen));
        }
        seen
    })
}

/// The rules cache of each run, with its case.
pub fn rules_caches<'a, 'b>(
    exercise: &'a Exercise,
    runs: impl IntoIterator<Item = &'b Observation>,
) -> Vec<(&'a Case, RulesCache)> {
    exercise.cases.iter().zip(runs.into_iter().map(|seen| seen.rules_cache.clone())).collect()
}
