//! Whether an edit may fit the visible cases by luck. Of hundreds, some will hit a short answer.

use super::sieve::Trial;
use crate::judge::JudgedCase;
use crate::model::repair::Genre;

/// What it takes to guess one character of an answer, in bits.
const CHARACTER: usize = 3;
/// The same for a run with no wrong step, where the file made one.
const STEPS: usize = 9;

pub fn may_explain(trial: &Trial, before: &[&JudgedCase]) -> bool {
    // The more edits of a sort are tried, the more one of them has to get right.
    let (needed, is_one_of_many) = match trial.edits[..] {
        [only] if only.genre < Genre::Formula => (CHARACTER, only.genre == Genre::Renamed),
        [_] => (2 * CHARACTER, true),
        _ => (4 * CHARACTER, true),
    };
    let mended =
        Vec::from_iter(before.iter().map(|judged| to_be_guessed(judged)).filter(|bits| *bits > 0));
    // An edit that sends the search elsewhere may miss the fault, and not mend it.
    mended.iter().sum::<usize>() < needed || (is_one_of_many && trial.disturbed >= mended.len())
}

/// Whether the search is of another length than the author's on several cases. An edit that makes it
/// exactly as long on every case is then no luck, however short the answers are.
pub fn can_be_ruled_out(before: &[&JudgedCase]) -> bool {
    before.iter().filter(|judged| !is_as_long(judged)).count() > 1
}

pub fn is_as_long(judged: &JudgedCase) -> bool {
    judged.search.placements.len() as u64 == judged.case.placements()
}

/// In bits.
fn to_be_guessed(judged: &JudgedCase) -> usize {
    let wanted = &judged.case.answer;
    if judged.deviation.is_some() {
        STEPS
    } else if judged.answer_is_right() {
        0
    } else if wanted.to_value().is_boolean() {
        1
    } else {
        CHARACTER * wanted.to_string().len()
    }
}
