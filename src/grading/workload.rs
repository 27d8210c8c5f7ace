//! Sets the calls and the turns of a search that was not read beside those of the expected one.

use itertools::Itertools;

use crate::course::Case;
use crate::model::observation::{Effort, Observation, Observations, Recording};
use crate::runner::Runner;
use crate::support::error::Result;
use crate::syntax::cut::Cut;

/// Gives each case that was answered its effort. The runner's build has the cut's counters.
pub fn measure(runner: &Runner, cut: &Cut, seen: &mut Observations) -> Result<()> {
    let pairs = runner.exercise.cases.iter().zip(&mut seen.cases);
    let (cases, answered): (Vec<&Case>, Vec<&mut Observation>) =
        pairs.filter(|(_, seen)| seen.answer().is_some()).unzip();
    let exercise = runner.exercise.with_cases(cases);
    let runs = runner.on(&exercise).all_cases()?.unwrap_or_default();
    seen.met_the_clock |= runs.iter().any(|run| run.seen.ending.may_be_the_hosts_doing());
    if runs.iter().any(Recording::has_lost_edits) {
        return Ok(());
    }
    let pairs = || exercise.cases.iter().zip(&runs);
    let is_unsearched = |run: &Recording| run.probes.is_empty() && run.seen.has_ended();
    let never_begins = runs.iter().all(is_unsearched);
    let does_more = pairs().any(|(case, run)| does_more(case, run));
    for ((case, run), seen) in pairs().zip(answered) {
        // A single square is often answered with no search.
        let is_from_memory = cut.counts_starts && is_unsearched(run) && case.placements() > 1;
        seen.effort = if does_more {
            Effort::Excess
        } else if never_begins || is_from_memory {
            Effort::NoSearch
        } else {
            Effort::Search
        };
    }
    Ok(())
}

/// No style of the expected search needs more than a call or a turn for each square that it tries,
/// and two for each board. What else was cut may be a helper, so the least busy counts.
fn does_more(case: &Case, run: &Recording) -> bool {
    let most = (case.placements() + 1) * (case.size as u64 + 2);
    let least = run.probes.iter().counts_by(|probe| probe.site).into_values().min();
    least.is_some_and(|passages| passages as u64 > most)
}
