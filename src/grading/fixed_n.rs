//! Runs a file whose n is fixed with each case's n in that place, to judge its search.

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;

use super::observing::observed;
use super::session::Session;
use crate::course::Exercise;
use crate::judge::judge;
use crate::model::observation::{Effort, Observation, Observations, Oddity, Recording};
use crate::runner::Start;
use crate::support::error::Result;

/// The sizes that people fix.
const LIKELY: RangeInclusive<i32> = 3..=30;
/// So many of the file's numbers are tried.
const MOST_TRIED: usize = 2;

/// Marks each case on which the search is then right.
#[tracing::instrument(level = "debug", name = "fixed_n", skip_all)]
pub fn credit(
    session: &Session,
    exercise: &Exercise,
    start: Start,
    seen: &mut Observations,
) -> Result<()> {
    if seen.oddity != Some(Oddity::FixedInput) {
        return Ok(());
    }
    for number in likely_numbers(session, exercise, seen) {
        let mut recordings = runs_with_n_for(number, session, exercise, start)?;
        let mut given_n = observed(session, exercise, &mut recordings)?;
        if given_n.oddity == Some(Oddity::FixedInput) {
            continue;
        }
        if !given_n.step_source.is_read() && session.parsed.cut().is_some() {
            given_n.set_effort(Effort::Search);
        }
        for (seen, earns) in seen.cases.iter_mut().zip(judge(exercise, &given_n).search_shares()) {
            seen.searches_given_n = earns;
        }
        break;
    }
    Ok(())
}

/// The size of a case that the file answers is the likeliest. A larger number is more often the
/// length of an array.
fn likely_numbers(session: &Session, exercise: &Exercise, seen: &Observations) -> Vec<i32> {
    let answers = |size| {
        let mut pairs = exercise.cases.iter().zip(&seen.cases);
        pairs.any(|(case, seen)| case.size == size && seen.is_right(&case.answer))
    };
    let written = LIKELY.filter(|number| !places(session, *number).is_empty());
    written.sorted_by_key(|number| !answers(*number)).take(MOST_TRIED).collect()
}

fn places(session: &Session, number: i32) -> Vec<Range<usize>> {
    let syntax = &session.parsed.syntax;
    syntax.words(&number.to_string()).filter(|span| !syntax.is_quoted(span.start)).collect()
}

/// The number may be the length of an array too, so each case has a build of its own.
fn runs_with_n_for(
    number: i32,
    session: &Session,
    exercise: &Exercise,
    start: Start,
) -> Result<Vec<Recording>> {
    let places = places(session, number);
    let mut runs = vec![Recording::from(Observation::default()); exercise.cases.len()];
    for (index, case) in exercise.cases.iter().enumerate().sorted_by_key(|(_, case)| case.size) {
        let mut edits = session.search_probes();
        places.iter().for_each(|span| edits.replace(span.clone(), &case.size.to_string()));
        if let Some(program) = session.edited(edits)?
            && let Ok(run) = session.runner(exercise, start).of(&program).case(index)?
        {
            runs[index] = run;
        }
        if runs[index].seen.ending.is_stopped() {
            break;
        }
    }
    Ok(runs)
}
