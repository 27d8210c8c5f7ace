//! How much of the right answer a run gives.

use similar::{Algorithm, capture_diff_slices, diff_ratio};

use crate::model::answer::Answer;
use crate::model::observation::Observation;

/// The likeness of a right answer.
pub const WHOLE: u64 = 1_000_000;

/// Of a long answer, so many words are compared.
const MOST_WORDS: usize = 200;

/// From 0 to `WHOLE`. A run with no answer has none, which is worse than any.
pub fn likeness(seen: &Observation, wanted: &Answer) -> Option<u64> {
    if seen.is_right(wanted) {
        return Some(WHOLE);
    }
    let (given, wanted) = (words(seen.answer()?), words(wanted));
    let share = match (sole_number(&given), sole_number(&wanted)) {
        (Some(one), Some(other)) => 1.0 - (one - other).abs() / (one.abs() + other.abs()).max(1.0),
        _ => {
            let [old, new] = [&wanted, &given].map(|words| &words[..words.len().min(MOST_WORDS)]);
            let changes = capture_diff_slices(Algorithm::Myers, old, new);
            let same = f64::from(diff_ratio(&changes, old.len(), new.len()));
            // What was not compared counts by its length.
            let [one, other] = [&wanted, &given].map(|words| words.len().max(MOST_WORDS) as f64);
            same * one.min(other) / one.max(other)
        }
    };
    Some((share * (WHOLE - 1) as f64) as u64)
}

fn words(answer: &Answer) -> Vec<String> {
    let text = answer.to_string();
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn sole_number(words: &[String]) -> Option<f64> {
    let [only] = words else { return None };
    only.parse::<i64>().ok().map(|number| number as f64)
}
