//! Finds a value that the language left to chance, where it decides a result.
//!
//! The first run had junk in each such place. If zeros there give another ending, one is to blame.

use crate::course::Exercise;
use crate::model::cause::Cause;
use crate::model::observation::{Ending, Recording};
use crate::runner::{Built, EntryMode, Runner};
use crate::support::error::Result;

/// How many of the places, from the first, hold zero.
const ZEROED: &str = "GRADE_ZEROED";

/// The place that decides, if any. `junk` is then the worse of the two runs, so that luck passes
/// nothing.
pub fn find(
    runner: &Runner,
    built: &mut Built,
    exercise: &Exercise,
    entry_mode: EntryMode,
    junk: &mut Vec<Recording>,
) -> Result<Option<Cause>> {
    let places = built.program.unset.len();
    if places == 0 {
        return Ok(None);
    }
    built.program.set(ZEROED, places.to_string());
    let zeros = runner.run(built, exercise, entry_mode)?.unwrap_or_default();
    let differ = |(one, other): (&Recording, &Recording)| {
        let endings = [&one.seen.ending, &other.seen.ending];
        endings[0] != endings[1] && !endings.contains(&&Ending::Skipped)
    };
    let place = match junk.iter().zip(&zeros).position(differ) {
        Some(case) => bisect(places, |zeroed| {
            built.program.set(ZEROED, zeroed.to_string());
            let run = runner.run_case(built, exercise, entry_mode, case)?;
            Ok(run.is_ok_and(|run| run.seen.ending == junk[case].seen.ending))
        })?,
        None => None,
    };
    built.program.set(ZEROED, 0.to_string());

    let right = |runs: &[Recording]| exercise.right_answers(runs.iter().map(|run| &run.seen));
    if place.is_some() && right(&zeros) < right(junk) {
        *junk = zeros;
    }
    Ok(place.map(|place| built.program.unset[place].clone()))
}

/// A place whose zero changes the ending. `None` if the ending changes by itself, as one that
/// holds the time does.
fn bisect(
    places: usize,
    mut ends_as_before: impl FnMut(usize) -> Result<bool>,
) -> Result<Option<usize>> {
    let (mut same, mut other) = (0, places);
    while other - same > 1 {
        let middle = same.midpoint(other);
        *if ends_as_before(middle)? { &mut same } else { &mut other } = middle;
    }
    Ok((ends_as_before(same)? && !ends_as_before(other)?).then_some(same))
}
