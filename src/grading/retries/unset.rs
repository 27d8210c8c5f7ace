//! Finds a value that the language left to chance, where it decides a result.
//!
//! The first run had junk in each such place. If zeros there give another ending, one is to blame.

use super::round::Round;
use crate::model::observation::{Ending, Recording};
use crate::support::error::Result;

/// How many of the places, from the first, hold zero.
const ZEROED: &str = "GRADE_ZEROED";

/// Finds the place that decides, if any. The round then has the worse of the two runs, so that luck
/// passes nothing.
pub fn find(Round { session, runner, recordings: junk, unset }: &mut Round) -> Result<()> {
    let places = &session.program.build.unset;
    if places.is_empty() {
        return Ok(());
    }
    let zeros = runner.with(ZEROED, places.len()).all_cases()?.unwrap_or_default();
    let differ = |(one, other): (&Recording, &Recording)| {
        let endings = [&one.seen.ending, &other.seen.ending];
        endings[0] != endings[1] && !endings.contains(&&Ending::Skipped)
    };
    let Some(case) = junk.iter().zip(&zeros).position(differ) else { return Ok(()) };
    let ends_as_before = |zeroed| {
        let run = runner.with(ZEROED, zeroed).case(case)?;
        Ok(run.is_ok_and(|run| run.seen.ending == junk[case].seen.ending))
    };
    let Some(place) = bisect(places.len(), ends_as_before)? else { return Ok(()) };

    let right =
        |runs: &[Recording]| runner.exercise.right_answers(runs.iter().map(|run| &run.seen));
    if right(&zeros) < right(junk) {
        *junk = zeros;
    }
    *unset = Some(places[place].clone());
    Ok(())
}

/// A place whose zero changes the ending. `None` if the ending changes by itself, as one that
/// holds the time does.
fn bisect(places: usize, ends_as_before: impl Fn(usize) -> Result<bool>) -> Result<Option<usize>> {
    let (mut same, mut other) = (0, places);
    while other - same > 1 {
        let middle = same.midpoint(other);
        if ends_as_before(middle)? {
            same = middle;
        } else {
            other = middle;
        }
    }
    Ok((ends_as_before(same)? && !ends_as_before(other)?).then_some(same))
}
