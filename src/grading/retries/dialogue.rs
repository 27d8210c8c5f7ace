//! Programs that ask for more than the case's input. Each is run again with what it may be asking for.

use super::round::Round;
use crate::grading::session::Session;
use crate::model::answer::Returns;
use crate::model::observation::Observations;
use crate::observe::printed;
use crate::runner::{EntryMode, Runner};
use crate::support::error::Result;

/// What ends a "Press Enter", an "Again?" or a menu.
const GOODBYES: [&str; 2] = ["n\nn\nn\n", "0\n0\n0\n"];
/// A program that runs out of time having printed this much is going round and round.
const ROUNDS_BYTES: usize = 1000;

/// If no case came to its end after its search, and a reply lets it, all cases are given that reply.
pub fn say_goodbye(Round { session, runner, recordings, .. }: &mut Round) -> Result<()> {
    let headline = &recordings[0];
    let was_probed = session.program.build.probes.is_some();
    let may_be_waiting = is_answering_prompts(session, runner)
        && !recordings.iter().any(|run| run.seen.has_ended())
        && (headline.has_searched() || !was_probed)
        && (!headline.seen.ending.has_timed_out() || headline.seen.printed.len() > ROUNDS_BYTES);
    if !may_be_waiting {
        return Ok(());
    }
    for goodbye in GOODBYES {
        let replying = runner.around_input(["", goodbye]);
        if replying.case(0)?.is_ok_and(|run| run.seen.has_ended())
            && let Ok(again) = replying.all_cases()?
        {
            (*runner, *recordings) = (replying, again);
            break;
        }
    }
    Ok(())
}

/// Whether a program that fails gives every answer once it is told that there is one case.
pub fn counts_cases(session: &Session, runner: &Runner, seen: &Observations) -> Result<bool> {
    let exercise = runner.exercise;
    let is_mostly_wrong = exercise.right_answers(&seen.cases) * 2 <= exercise.cases.len();
    let is_slow = seen.cases.iter().any(|seen| seen.ending.has_timed_out());
    if !is_answering_prompts(session, runner) || !is_mostly_wrong || is_slow {
        return Ok(false);
    }
    // The largest case is tried first, which spares most files the others.
    let counting = runner.around_input(["1\n", ""]);
    let largest = exercise.cases.iter().enumerate().max_by_key(|(_, case)| case.placements());
    let Some((index, case)) = largest else { return Ok(false) };
    let Ok(mut first) = counting.case(index)? else { return Ok(false) };
    printed::read_alone(exercise, case, &mut first);
    if !first.seen.is_right(&case.answer) && !printed::mentions_answer(case, &first) {
        return Ok(false);
    }
    let mut all = counting.all_cases()?.unwrap_or_default();
    printed::read(exercise, &mut all);
    Ok(exercise.right_answers(all.iter().map(|run| &run.seen)) == exercise.cases.len())
}

/// An exercise on text says itself what the input is.
fn is_answering_prompts(session: &Session, runner: &Runner) -> bool {
    runner.start.entry_mode == EntryMode::Program
        && session.parsed.outline.reads_input
        && runner.exercise.returns != Returns::Text
}
