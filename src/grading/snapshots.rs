//! The learner's variables at each step.

use std::collections::BTreeMap;

use super::diagnostic::Instrumented;
use crate::course::Case;
use crate::model::observation::{Ending, Observation, Stop};
use crate::model::probe::Snapshot;
use crate::model::story::Variable;
use crate::runner::Runner;
use crate::support::error::Result;
use crate::support::text;

/// By the moment of the step.
pub type Snapshots = BTreeMap<u32, Vec<Variable>>;

/// `seen` is the first run of the case. One that was skipped or that slept is not made again.
#[tracing::instrument(level = "debug", name = "snapshots", skip_all)]
pub fn take(
    build: &Instrumented,
    runner: &Runner,
    case: &Case,
    seen: &Observation,
) -> Result<Snapshots> {
    let mut snapshots = Snapshots::new();
    if seen.steps.is_empty() || seen.ending == Ending::Stopped(Stop::Wall) {
        return Ok(snapshots);
    }
    let runner = runner.recording(&build.program).with("GRADE_SNAPSHOTS", 1);
    let (run, _) = runner.with("GRADE_EVENTS", Snapshot::MOST).aloud(case)?;
    for Snapshot { moment, number, text } in run.snapshots {
        let name = build.snapshots.as_ref().and_then(|probes| probes.names.get(number));
        let variable = name.map(|name| (text::one_line(name), text::one_line(&text)));
        snapshots.entry(moment).or_default().extend(variable);
    }
    Ok(snapshots)
}
