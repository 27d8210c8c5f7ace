//! Runs a file's cases, and tries it again in each way that may do it more justice.

mod dialogue;
mod round;
mod unprobed;
mod unrecorded;
mod unset;
mod unstarted;

pub use dialogue::counts_cases;
use round::Round;

use super::observing::observed;
use super::session::Session;
use crate::course::Exercise;
use crate::exec::{Attempt, BuildRequest};
use crate::model::answer::Returns;
use crate::model::cause::Cause;
use crate::model::failure::Failure;
use crate::model::observation::{Observations, Recording};
use crate::runner::{EntryMode, Runner};
use crate::support::error::Result;

/// Each sees for itself whether it is called for, and whether to keep what it gets.
const RETRIES: [fn(&mut Round) -> Result<()>; 3] =
    [unrecorded::finish, unset::find, unprobed::rescue];

/// A way to start a file, and what it does on every case when it is started so.
pub struct Tried<'a> {
    pub runner: Runner<'a>,
    pub recordings: Vec<Recording>,
    pub seen: Observations,
}

/// The best that the file does.
pub fn run<'a>(session: &'a Session<'a>, exercise: &'a Exercise) -> Attempt<Tried<'a>> {
    let request = session.parsed.request();
    let has_function = session.program.build.function.is_some();
    let mut entry_mode = if has_function { EntryMode::Function } else { EntryMode::Program };
    let mut best: Option<Tried> = None;
    loop {
        let runner = session.runner(exercise, entry_mode.into());
        let recordings = match unstarted::all_cases(session, &runner)? {
            Ok(recordings) => recordings,
            Err(failure) => return Ok(best.ok_or(failure)),
        };
        if !has_function && let Some(failure) = unusable(&request, exercise, &recordings) {
            return Ok(Err(failure));
        }

        let mut round = Round { session, runner, recordings, unset: None };
        dialogue::say_goodbye(&mut round)?;
        RETRIES.iter().try_for_each(|retry| retry(&mut round))?;
        let Round { runner, mut recordings, unset, .. } = round;
        let has_threads = recordings.iter().any(Recording::has_threads);
        let seen = observed(session, exercise, &mut recordings)?.with_unset(unset);
        let tried = Tried { runner, recordings, seen: Observations { has_threads, ..seen } };

        match best {
            Some(first) if merit(exercise, &first.seen) >= merit(exercise, &tried.seen) => {
                return Ok(Ok(first));
            }
            None if has_function && may_do_better_as_program(&request, exercise, &tried.seen) => {
                (best, entry_mode) = (Some(tried), EntryMode::Program);
            }
            _ => return Ok(Ok(tried)),
        }
    }
}

/// Runs further cases of a file whose way to start is settled. Gives the place of an unset value too.
pub fn run_more<'a>(
    session: &'a Session<'a>,
    runner: Runner<'a>,
) -> Result<(Vec<Recording>, Option<Cause>)> {
    if runner.exercise.cases.is_empty() {
        return Ok(Default::default());
    }
    let recordings = runner.all_cases()?.unwrap_or_default();
    let mut round = Round { session, runner, recordings, unset: None };
    RETRIES.iter().try_for_each(|retry| retry(&mut round))?;
    Ok((round.recordings, round.unset))
}

/// The right answers, and then the answers.
fn merit(exercise: &Exercise, seen: &Observations) -> (usize, usize) {
    let answered = seen.cases.iter().filter(|seen| seen.answer().is_some()).count();
    (exercise.right_answers(&seen.cases), answered)
}

/// A file may have an entry and be a program too. Its function may then lean on what the program
/// sets up, or be no more than a part of it.
fn may_do_better_as_program(
    request: &BuildRequest,
    exercise: &Exercise,
    as_function: &Observations,
) -> bool {
    let (right, answered) = merit(exercise, as_function);
    let is_bad_guess = answered == 0 && request.entry().is_some_and(|entry| entry.is_guessed);
    // A second wait for a time-out would cost more than it is likely to find.
    let met_limit = as_function.cases.iter().any(|seen| seen.ending.is_stopped());
    (request.outline.reads_input || is_bad_guess)
        && right < exercise.cases.len()
        && !exercise.has_args
        && !met_limit
}

/// Why a valid file with no function to call is no program either.
fn unusable(
    request: &BuildRequest,
    exercise: &Exercise,
    recordings: &[Recording],
) -> Option<Failure> {
    let outline = request.outline;
    let is_idle = |run: &Recording| run.seen.is_silent() && !run.has_searched();
    let right = exercise.right_answers(recordings.iter().map(|run| &run.seen));
    // A program cannot be given `args`.
    let does_nothing =
        exercise.has_args || (recordings.iter().all(is_idle) && right < recordings.len());
    // An entry that is there was not called because its types are wrong.
    let misfit = outline
        .entries
        .first()
        .filter(|entry| !entry.is_presumed && (does_nothing || !entry.is_guessed))
        .or(outline.misfit.as_ref());
    match misfit {
        _ if exercise.returns == Returns::Text => does_nothing.then_some(Failure::NoEntry),
        // A helper may have the entry's name, in a program that has its n fixed.
        Some(entry) if does_nothing || !(outline.reads_input || entry.is_helper) => {
            Some(Failure::WrongSignature(entry.clone()))
        }
        _ => does_nothing.then_some(Failure::NoEntry),
    }
}
