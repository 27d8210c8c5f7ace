//! A legal search may be as long as its time allows. The limit on steps only bounds the recording.

use super::round::Round;
use crate::course::StepMode;
use crate::model::observation::{Ending, Recording, Stop};
use crate::support::error::Result;

/// Runs each case that was stopped at that limit again, with its calls ignored, for its answer.
pub fn finish(Round { runner, recordings, .. }: &mut Round) -> Result<()> {
    let exercise = runner.exercise;
    let is_too_long = |run: &Recording| run.seen.ending == Ending::Stopped(Stop::Steps);
    if exercise.mode != StepMode::Legal || !recordings.iter().any(is_too_long) {
        return Ok(());
    }
    let mut unrecorded = exercise.clone();
    unrecorded.mode = StepMode::Off;
    for (case, run) in recordings.iter_mut().enumerate() {
        if run.seen.ending == Ending::Skipped
            && let Ok(first) = runner.case(case)?
        {
            *run = first;
        }
        if is_too_long(run)
            && let Ok(again) = runner.on(&unrecorded).case(case)?
            && again.seen.answer().is_some()
        {
            let steps = std::mem::take(&mut run.seen.steps);
            *run = again;
            (run.seen.steps, run.seen.cut_short) = (steps, true);
        }
        if run.seen.ending.is_stopped() {
            break;
        }
    }
    Ok(())
}
