//! The learner's variables at each step: one more build, which writes them down.

use std::collections::BTreeMap;

use super::session::Session;
use crate::course::Case;
use crate::language::program::Purpose;
use crate::model::observation::{Ending, Observation, Observations, StepSource, Stop};
use crate::model::probe::Snapshot;
use crate::model::story::Variable;
use crate::runner::Built;
use crate::support::error::Result;
use crate::support::text;
use crate::syntax::probes::{self, SnapshotProbes};

/// By the moment of the step.
pub type Snapshots = BTreeMap<u32, Vec<Variable>>;

pub struct Snapshotter<'a> {
    session: &'a Session<'a>,
    built: Built,
    names: Vec<String>,
}

impl<'a> Snapshotter<'a> {
    /// `None` if no step was seen as it was made, or if the file does not build with these probes.
    pub fn new(session: &'a Session<'a>, seen: &Observations) -> Result<Option<Self>> {
        // Threads would take their turns in another order the second time.
        if seen.has_threads || !matches!(seen.step_source, StepSource::Calls | StepSource::Probes) {
            return Ok(None);
        }
        let SnapshotProbes { names, variants } =
            probes::snapshots(session.request.syntax, seen.step_source == StepSource::Calls);
        for edits in variants {
            let edits = edits.and(&session.search_probes());
            if let Ok(mut built) = session.build_with(edits, Purpose::Watch)? {
                built.allow_for_recording(session.request.exercise);
                built.limit_events(Snapshot::MOST);
                return Ok(Some(Self { session, built, names }));
            }
        }
        Ok(None)
    }

    /// `seen` is the first run of the case. One that was skipped or that slept is not made again.
    pub fn on(&self, case: &Case, seen: &Observation) -> Result<Snapshots> {
        let mut snapshots = Snapshots::new();
        if seen.steps.is_empty() || seen.ending == Ending::Stopped(Stop::Wall) {
            return Ok(snapshots);
        }
        let Session { runner, request, entry_mode, .. } = *self.session;
        let (run, _) = runner.run_aloud(&self.built, request.exercise, entry_mode, case)?;
        for Snapshot { moment, number, text } in run.snapshots {
            let Some(name) = self.names.get(number) else { continue };
            snapshots
                .entry(moment)
                .or_default()
                .push((text::one_line(name), text::one_line(&text)));
        }
        Ok(snapshots)
    }
}
