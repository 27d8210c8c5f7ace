//! Settles by experiment whether a search is real: it is cut, and the answers change or they do not.

use itertools::Itertools;

use super::retries::Tried;
use super::session::Session;
use super::workload;
use crate::course::{Case, Exercise, StepMode};
use crate::judge::{judge, passes_if_real};
use crate::model::observation::{Effort, Observation, Observations, Oddity, Recording, StepSource};
use crate::model::probe::{Probe, SiteKind};
use crate::observe::printed;
use crate::runner::Runner;
use crate::support::error::Result;

/// With so many placements to go through, a search turns back however well it chooses.
const MANY_CHOICES: u64 = 20;

/// Gives each case its effort, if the mark hangs on that. Says whether the answers came of a search.
#[tracing::instrument(level = "debug", name = "cut", skip_all)]
pub fn settle(session: &Session, tried: &mut Tried) -> Result<bool> {
    let Tried { runner, recordings, seen } = tried;
    let exercise = runner.exercise;
    if !is_in_question(exercise, seen) {
        return Ok(false);
    }
    let is_replay =
        knows_answers(exercise, &seen.cases) && goes_straight(session, exercise, recordings);
    let (Some(cut), false) = (session.parsed.cut(), is_replay) else {
        seen.set_effort(Effort::NoSearch);
        return Ok(false);
    };
    let is_counted = exercise.mode != StepMode::Legal && seen.oddity != Some(Oddity::FixedInput);
    let edits = if is_counted { cut.counters.and(&cut.switch) } else { cut.switch.clone() };
    let rebuilt = if session.has_cut() { None } else { session.edited(edits)? };
    let program = rebuilt.as_ref().or(session.has_cut().then_some(&session.program));

    let survives = match program {
        Some(program) => answers_survive(&runner.recording(program), &seen.cases)?,
        None => false,
    };
    if survives && knows_answers(exercise, &seen.cases) {
        seen.set_effort(Effort::NoSearch);
        seen.oddity.get_or_insert(Oddity::Dummy(cut.lines[0]));
        if seen.step_source == StepSource::Probes {
            seen.drop_steps(StepSource::Unfollowed);
        }
        return Ok(false);
    }
    // A function may give a value that cannot be made from nothing. It has the benefit of the doubt.
    if program.is_none() && exercise.right_answers(&seen.cases) == seen.cases.len() {
        seen.oddity.get_or_insert(Oddity::Uncut);
    }
    if !is_counted {
        seen.set_effort(Effort::Search);
    } else if let Some(program) = program {
        workload::measure(&runner.recording(program), &cut, seen)?;
    } else if let Some(program) = session.edited(cut.counters.clone())? {
        workload::measure(&runner.recording(&program), &cut, seen)?;
    }
    Ok(!survives)
}

/// The lesson's own steps are tied to their answers, and so are wrong ones. Any others may be for show.
fn is_in_question(exercise: &Exercise, seen: &Observations) -> bool {
    if !exercise.is_recorded || seen.cases.iter().all(|seen| seen.answer().is_none()) {
        return false;
    }
    match exercise.mode {
        StepMode::Off => false,
        // An exercise that does not observe asks for the steps to be reported.
        _ if !seen.step_source.is_read() => exercise.observe,
        StepMode::Legal => exercise.right_answers(&seen.cases) > 0,
        _ => !judge(exercise, seen).passed() && passes_if_real(exercise, seen),
    }
}

/// Whether it never takes a second choice, though some case has many to go through. A recursion that
/// copies a known answer changes when it is cut, and is no search.
fn goes_straight(session: &Session, exercise: &Exercise, recordings: &[Recording]) -> bool {
    let is_exhausted = |case: &Case| {
        case.counts
            .is_some_and(|made| made.removals == made.placements && made.removals >= MANY_CHOICES)
    };
    let starts = |probe: &Probe| {
        session
            .sites()
            .get(usize::from(probe.site))
            .is_some_and(|site| site.kind == SiteKind::Start)
    };
    let turns_back = |run: &Recording| {
        let mut pairs = run.probes.iter().tuple_windows();
        run.seen.turns_back() || pairs.any(|(last, next)| next.depth <= last.depth && !starts(next))
    };
    exercise.cases.iter().any(is_exhausted)
        && recordings.iter().any(Recording::has_searched)
        && !recordings.iter().any(|run| run.probes_cut || turns_back(run))
}

/// Whether the answers say anything by surviving. A broken search gives two right ones with no work:
/// that there is no solution, and that of an input with nothing to choose.
pub fn knows_answers(exercise: &Exercise, seen: &[Observation]) -> bool {
    let right = exercise.cases.iter().zip(seen).filter(|(case, seen)| seen.is_right(&case.answer));
    let answers = right.map(|(case, _)| case.answer.to_string()).collect_vec();
    answers.len() == seen.len() || answers.iter().unique().count() > 2
}

/// Whether each case that was answered gets the same answer with the cut on. The deepest goes first,
/// and mostly spares the others.
pub fn answers_survive(runner: &Runner, seen: &[Observation]) -> Result<bool> {
    let pairs = runner.exercise.cases.iter().zip(seen);
    let answered = pairs.filter(|(_, seen)| seen.answer().is_some());
    let mut answered = answered.sorted_by_key(|(case, _)| case.height()).collect_vec();
    let deepest = Vec::from_iter(answered.pop());
    for group in [deepest, answered].into_iter().filter(|group| !group.is_empty()) {
        let exercise = runner.exercise.with_cases(group.iter().map(|(case, _)| *case));
        let mut runs = runner.on(&exercise).with("GRADE_CUT", 1).all_cases()?.unwrap_or_default();
        printed::read(&exercise, &mut runs);
        let endings = runs.iter().filter(|run| !run.has_lost_edits()).map(|run| &run.seen.ending);
        if !endings.eq(group.iter().map(|(_, seen)| &seen.ending)) {
            return Ok(false);
        }
    }
    Ok(true)
}
