//! Programs that ask for more than the case's input. Each is run again with what it may be asking for.

use crate::course::Exercise;
use crate::judge::printed;
use crate::model::answer::Returns;
use crate::model::observation::{Ending, Observations, Recording};
use crate::runner::{Built, EntryMode, Runner};
use crate::support::error::Result;

/// What ends a "Press Enter", an "Again?" or a menu.
const GOODBYES: [&str; 2] = ["n\nn\nn\n", "0\n0\n0\n"];
/// A program that runs out of time having printed this much is going round and round.
const ROUNDS_BYTES: usize = 1000;

/// If no case came to its end after its search, and a reply lets it, all cases are given that reply.
pub fn say_goodbye(
    runner: &Runner,
    built: &mut Built,
    exercise: &Exercise,
    recordings: Vec<Recording>,
) -> Result<Vec<Recording>> {
    let headline = &recordings[0];
    let was_watched = built.program.config.probes.is_some();
    let may_be_waiting = exercise.returns != Returns::Text
        && !recordings.iter().any(|run| run.seen.has_ended())
        && (headline.has_searched() || !was_watched)
        && (!has_timed_out(&headline.seen.ending) || headline.seen.printed.len() > ROUNDS_BYTES);
    for goodbye in GOODBYES.into_iter().filter(|_| may_be_waiting) {
        built.program.config.around_input = ["", goodbye];
        if runner
            .run_case(built, exercise, EntryMode::Program, 0)?
            .is_ok_and(|run| run.seen.has_ended())
            && let Ok(again) = runner.run(built, exercise, EntryMode::Program)?
        {
            return Ok(again);
        }
    }
    built.program.config.around_input = ["", ""];
    Ok(recordings)
}

/// Whether a program that fails gives every answer once it is told that there is one case.
pub fn counts_cases(
    runner: &Runner,
    built: &mut Built,
    exercise: &Exercise,
    seen: &Observations,
) -> Result<bool> {
    let is_mostly_wrong = exercise.right_answers(&seen.cases) * 2 <= exercise.cases.len();
    let is_slow = seen.cases.iter().any(|seen| has_timed_out(&seen.ending));
    if exercise.returns == Returns::Text || !is_mostly_wrong || is_slow {
        return Ok(false);
    }
    let usual = std::mem::replace(&mut built.program.config.around_input, ["1\n", ""]);
    let is_right = gives_every_answer(runner, built, exercise)?;
    built.program.config.around_input = usual;
    Ok(is_right)
}

/// The largest case is tried first, which spares most files the others.
fn gives_every_answer(runner: &Runner, built: &Built, exercise: &Exercise) -> Result<bool> {
    let largest = exercise.cases.iter().enumerate().max_by_key(|(_, case)| case.placements());
    let Some((index, case)) = largest else { return Ok(false) };
    let Ok(mut first) = runner.run_case(built, exercise, EntryMode::Program, index)? else {
        return Ok(false);
    };
    printed::read_alone(exercise, case, &mut first);
    if !first.seen.is_right(&case.answer) && !printed::mentions_answer(case, &first) {
        return Ok(false);
    }
    let mut all = runner.run(built, exercise, EntryMode::Program)?.unwrap_or_default();
    printed::read(exercise, &mut all);
    Ok(exercise.right_answers(all.iter().map(|run| &run.seen)) == exercise.cases.len())
}

fn has_timed_out(ending: &Ending) -> bool {
    matches!(ending, Ending::Stopped(stop) if stop.is_timeout())
}
