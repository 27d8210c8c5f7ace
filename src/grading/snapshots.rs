//! The learner's variables at each step, and at each passage of one line.

use std::collections::BTreeMap;

use super::diagnostic::Instrumented;
use super::long_values;
use crate::course::Case;
use crate::model::observation::{Ending, Observation, Recording, Stop};
use crate::model::probe::Snapshot;
use crate::model::story::Variable;
use crate::runner::Runner;
use crate::support::error::Result;
use crate::support::text;

/// By the moment of the step.
pub type Snapshots = BTreeMap<u32, Vec<Variable>>;

/// The variables as the run came to the line that its build watches.
pub struct Passage {
    /// That of the next probe or call.
    pub moment: u32,
    pub variables: Vec<Variable>,
}

/// A run that wrote down its variables. A grid's text has a line for each row.
#[derive(Default)]
pub struct SnapshotRun {
    pub recording: Recording,
    pub at_steps: Snapshots,
    pub at_line: Vec<Passage>,
}

#[derive(Clone, Copy)]
pub enum Extent {
    /// The run is ended once it has had its allowance of snapshots.
    Start,
    /// It goes on to its answer, so that its steps can be read.
    Whole,
}

/// Each value is on one line. There are none unless the run goes the way that `seen` did.
pub fn take(
    build: &Instrumented,
    runner: &Runner,
    case: &Case,
    seen: &Observation,
) -> Result<Snapshots> {
    let mut again = run(build, runner, case, seen, Extent::Start)?;
    if !again.recording.repeats(seen) {
        return Ok(Snapshots::new());
    }
    for (_, value) in again.at_steps.values_mut().flatten() {
        *value = value.replace('\n', "");
    }
    Ok(again.at_steps)
}

/// `seen` is the first run of the case. One that was skipped or that slept is not made again.
#[tracing::instrument(level = "debug", name = "snapshots", skip_all)]
pub fn run(
    build: &Instrumented,
    runner: &Runner,
    case: &Case,
    seen: &Observation,
    extent: Extent,
) -> Result<SnapshotRun> {
    let is_worth_it = !seen.steps.is_empty() && seen.ending != Ending::Stopped(Stop::Wall);
    let most_events = match extent {
        Extent::Start if is_worth_it => Snapshot::MOST,
        Extent::Whole if !seen.ending.is_stopped() && seen.ending != Ending::Skipped => {
            i32::MAX as usize
        }
        _ => return Ok(SnapshotRun::default()),
    };
    let runner = runner.recording(&build.program).with("GRADE_SNAPSHOTS", Snapshot::MOST);
    let (mut recording, _) = runner.with("GRADE_EVENTS", most_events).aloud(case)?;
    let snapshots = std::mem::take(&mut recording.snapshots);

    let mut run = SnapshotRun { recording, ..SnapshotRun::default() };
    let all = build.snapshots.as_ref().map_or(&[][..], |probes| &probes.watched);
    let known = snapshots.iter().filter_map(|snapshot| Some((snapshot, all.get(snapshot.number)?)));
    // The probes of one place have rising numbers.
    for passage in Vec::from_iter(known).chunk_by(|(one, watched), (next, next_watched)| {
        one.moment == next.moment
            && one.number < next.number
            && watched.is_at_line == next_watched.is_at_line
    }) {
        let texts =
            passage.iter().map(|(snapshot, watched)| (*watched, text::one_line(&snapshot.text)));
        let variables = long_values::shortened(&Vec::from_iter(texts), case.size);
        let (&Snapshot { moment, .. }, watched) = passage[0];
        if watched.is_at_line {
            run.at_line.push(Passage { moment, variables });
        } else {
            run.at_steps.insert(moment, variables);
        }
    }
    Ok(run)
}
