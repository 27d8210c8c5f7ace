//! From recordings to observations: what the probes saw becomes steps, and output an answer.
//!
//! The steps are the same as `grader.place` gives, so nothing after this has a second path.

mod agenda;
mod choice;
mod columns;
mod custom;
mod flag;
mod lesson;
mod levels;
mod pairs;
mod pieces;
pub mod printed;
mod reading;
pub mod recognise;
pub mod rulings;
mod steps;
mod trust;
mod visits;

use choice::Choice;
pub use custom::{CustomObservation, observe_custom};
use itertools::Itertools;

use crate::course::{Case, Exercise, StepMode};
use crate::judge::{JudgedCase, judge, passes_if_real};
use crate::model::answer::{Answer, Returns};
use crate::model::observation::{
    Ending, Form, Observation, Observations, Oddity, Recording, StepSource,
};
use crate::model::outline::Outline;
use crate::model::probe::{Site, SiteKind};

/// With fewer probes and steps than this, a run shows no search that could be compared with another.
const FEWEST_RECORDS: usize = 3;
/// Fewer runs than this may be alike by chance.
const FEWEST_ALIKE: usize = 3;

/// `recordings` has one for each case, and `sites` are the probes that were in the file.
pub fn observe(
    exercise: &Exercise,
    recordings: &mut [Recording],
    sites: &[Site],
    outline: &Outline,
) -> Observations {
    let printing = read_answers(exercise, recordings);
    let is_fixed = is_fixed(exercise, recordings, outline);
    let returning = returns_solutions(exercise, recordings).then_some(Oddity::ReturnsSolutions);
    let oddity = if is_fixed { Some(Oddity::FixedInput) } else { printing.or(returning) };
    let mut cases: Vec<Observation> = recordings.iter().map(|run| run.seen.clone()).collect();

    if cases.iter().any(|seen| !seen.steps.is_empty()) {
        if exercise.mode == StepMode::Equivalent {
            agenda::put_in_order(exercise, &mut cases);
        }
        lesson::give_answers(exercise, recordings, &mut cases);
        flag::trim(exercise, &mut cases);
        let reported = Observations::new(cases, StepSource::Calls, oddity);
        let is_for_show =
            exercise.mode == StepMode::Legal && trust::is_for_show(exercise, &reported);
        let followed =
            is_for_show.then(|| trust::follow(exercise, recordings, sites, outline)).flatten();
        return Observations { oddity, ..followed.unwrap_or(reported) };
    }
    if is_fixed && exercise.observe {
        return Observations::new(cases, StepSource::Unfollowed, oddity);
    }
    let followed = match exercise.mode {
        StepMode::Legal => trust::follow(exercise, recordings, sites, outline),
        _ => follow(exercise, recordings, sites),
    };
    if let Some(followed) = followed {
        return Observations { oddity, ..followed };
    }
    lesson::give_answers(exercise, recordings, &mut cases);
    let oddity = oddity.or_else(|| never_deeper(recordings, sites));
    Observations::new(cases, StepSource::Nothing, oddity)
}

/// Finds each printed answer, and has the author's rules check every answer.
fn read_answers(exercise: &Exercise, recordings: &mut [Recording]) -> Option<Oddity> {
    let oddity = printed::read(exercise, recordings);
    for (case, run) in exercise.cases.iter().zip(recordings) {
        rulings::check(exercise, case, &mut run.seen);
    }
    oddity
}

/// The search that the probes saw, if they can be read with confidence.
fn follow(exercise: &Exercise, recordings: &[Recording], sites: &[Site]) -> Option<Observations> {
    let with_steps = |steps: Vec<Vec<_>>| {
        let runs = recordings.iter().zip(steps);
        let mut cases = Vec::from_iter(runs.map(|(run, steps)| run.with_steps(steps)));
        lesson::give_answers(exercise, recordings, &mut cases);
        flag::trim(exercise, &mut cases);
        Observations::new(cases, StepSource::Probes, None)
    };
    if let Some(steps) = levels::read(exercise, recordings, sites) {
        return Some(with_steps(steps));
    }

    let Choice { placed, is_confirmed, is_usual, .. } = choice::best(exercise, recordings, sites)?;
    let completed = steps::with_last_row(exercise, recordings, &placed).map(with_steps);
    let followed = match completed {
        // That the last row was filled is inferred, and only right answers confirm it.
        Some(completed) if exercise.right_answers(&completed.cases) == exercise.cases.len() => {
            completed
        }
        _ => with_steps(steps::as_seen(exercise, recordings, &placed)),
    };
    let judgement = judge(exercise, &followed);
    let is_believed = if judgement.passed() {
        // A search that was right for as long as it was watched has not been shown to be right.
        followed.cases.iter().all(|seen| !seen.cut_short)
    } else if judgement.cases.iter().all(JudgedCase::answer_is_right) {
        // The expected search looks out of its rows if a square's numbers are read the other way round.
        let is_transposed = judgement.cases.iter().any(|judged| judged.search.fault.is_some())
            && judgement
                .cases
                .iter()
                .all(|judged| judged.counts.placements == judged.case.placements());
        (is_confirmed && !is_transposed) || (is_usual && passes_if_real(exercise, &followed))
    } else {
        is_confirmed
    };
    is_believed.then_some(followed)
}

/// Whether the file cannot come by its input, or makes one and the same search for every input.
fn is_fixed(exercise: &Exercise, recordings: &[Recording], outline: &Outline) -> bool {
    if exercise.returns == Returns::Text || exercise.has_args {
        return false;
    }
    let ran = Vec::from_iter(recordings.iter().filter(|run| run.seen.ending != Ending::Skipped));
    let Some(first) = ran.first() else { return false };
    let searches = first.probes.len() + first.seen.steps.len() >= FEWEST_RECORDS;
    let same = |run: &&Recording| run.probes == first.probes && run.seen.steps == first.seen.steps;
    let differ = exercise.cases.iter().any(|case| case.moves != exercise.cases[0].moves);
    let all_finish = ran.len() >= FEWEST_ALIKE && ran.iter().all(|run| run.seen.answer().is_some());
    let work = |run: &&Recording| (run.probes.len(), run.seen.steps.len());
    let is_deaf = first.seen.form == Form::Program
        && !outline.reads_input
        && ran.iter().map(work).all_equal();
    let does_alike = searches && differ && all_finish && ran.iter().all(same);
    let right = exercise.right_answers(recordings.iter().map(|run| &run.seen));
    (is_deaf || does_alike) && right < exercise.cases.len()
}

fn returns_solutions(exercise: &Exercise, recordings: &[Recording]) -> bool {
    let lists_them = |(case, run): (&Case, &Recording)| {
        run.items.is_some_and(|items| case.answer == Answer::Number(items as i64))
    };
    exercise.returns == Returns::Number && exercise.cases.iter().zip(recordings).all(lists_them)
}

/// A recursion that was probed, and never came to its own call.
fn never_deeper(recordings: &[Recording], sites: &[Site]) -> Option<Oddity> {
    let call = sites.iter().find(|site| site.kind == SiteKind::Recurse)?;
    let mut probes = recordings.iter().flat_map(|run| &run.probes);
    let recursed = probes.any(|probe| {
        sites.get(usize::from(probe.site)).is_some_and(|site| site.kind == SiteKind::Recurse)
    });
    let is_watched = recordings.iter().all(|run| !run.probes_cut && run.seen.answer().is_some());
    (is_watched && !recursed).then_some(Oddity::NeverDeeper(call.line))
}
