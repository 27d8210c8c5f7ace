//! How near an edit that does not mend a file brings it to the right run. That steers the search
//! for a second edit, and is too weak to blame a line by itself.

use std::cmp::Reverse;

use similar::{Algorithm, capture_diff_slices, diff_ratio};

use super::sieve::{Sieve, Trial, is_alike};
use crate::course::StepMode;
use crate::grading::session::Session;
use crate::judge::{JudgedCase, judge};
use crate::model::answer::Answer;
use crate::model::observation::{Observation, Recording};
use crate::model::repair::Mutant;
use crate::observe::observe;

/// Of a long answer, so many words are compared.
const MOST_WORDS: usize = 200;

/// The earlier field counts for more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Closeness {
    /// How many placements come before the first wrong step.
    right_placements: usize,
    right_answers: usize,
    /// How far the answer is from the right one, if there is an answer.
    distance: Option<Reverse<(usize, u64)>>,
}

/// Edits that make the same run, and come closer than the file does.
pub struct Advance<'m> {
    pub edits: Vec<&'m Mutant>,
    /// They do more than bring a wrong answer nearer.
    pub has_helped: bool,
}

/// The closest come first.
#[tracing::instrument(level = "debug", name = "closeness", skip_all)]
pub fn closer<'m>(session: &Session, sieve: &Sieve, trials: Vec<Trial<'m>>) -> Vec<Advance<'m>> {
    let Some(index) = sieve.first_failed() else { return Vec::new() };
    let (before, mut groups) = (sieve.before[index], Vec::<Vec<Trial>>::new());
    for trial in trials.into_iter().filter(|trial| trial.runs.contains_key(&index)) {
        let is_its = |group: &&mut Vec<Trial>| {
            group[0].runs.len() == trial.runs.len()
                && is_alike(&group[0].runs[&index], &trial.runs[&index])
        };
        match groups.iter_mut().find(is_its) {
            Some(group) => group.push(trial),
            None => groups.push(vec![trial]),
        }
    }

    let exercise = &sieve.exercise.with_cases([before.case]);
    // An author's rules would have to be asked about each run.
    let follows_steps =
        exercise.script.is_none() && ![StepMode::Legal, StepMode::Off].contains(&exercise.mode);
    let placements = |judged: &JudgedCase| if follows_steps { right_placements(judged) } else { 0 };
    let closeness = |trial: &Trial| {
        let mut run = [trial.runs[&index].clone()];
        let distance = distance(&run[0].seen, &before.case.answer);
        let is_right = |(at, run): &(&usize, &Recording)| {
            !sieve.before[**at].answer_is_right()
                && run.seen.is_right(&sieve.before[**at].case.answer)
        };
        let right_answers = trial.runs.iter().filter(is_right).count();
        if !follows_steps {
            return Closeness { right_placements: 0, right_answers, distance };
        }
        let seen = observe(exercise, &mut run, session.sites(), &session.parsed.outline);
        Closeness {
            right_placements: placements(&judge(exercise, &seen).cases[0]),
            right_answers,
            distance,
        }
    };
    let distance = distance(before.seen, &before.case.answer);
    let unedited = Closeness { right_placements: placements(before), right_answers: 0, distance };

    let mut closer = Vec::new();
    for mut group in groups {
        group.sort_by_key(|trial| trial.edits[0].genre);
        let reached = closeness(&group[0]);
        if reached > unedited {
            let has_helped = Closeness { distance, ..reached } > unedited || distance.is_none();
            let edits = group.iter().map(|trial| trial.edits[0]).collect();
            closer.push((Reverse(reached), Advance { edits, has_helped }));
        }
    }
    closer.sort_by_key(|(reached, advance)| (*reached, advance.edits[0].genre));
    closer.into_iter().map(|(_, advance)| advance).collect()
}

fn right_placements(judged: &JudgedCase) -> usize {
    let search = &judged.search;
    match &judged.walk.deviation {
        Some(wrong) => search.placements_before(wrong.step),
        None if search.finished && !search.placements.is_empty() => usize::MAX,
        None => search.placements.len(),
    }
}

/// How much of the two answers differs, in thousandths, and how far off the number or the length is.
fn distance(seen: &Observation, wanted: &Answer) -> Option<Reverse<(usize, u64)>> {
    let words = |answer: &Answer| {
        let text = answer.to_string();
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
        Vec::from_iter(words.filter(|word| !word.is_empty()).map(str::to_owned))
    };
    let (given, wanted) = (words(seen.answer()?), words(wanted));
    let [old, new] = [&wanted, &given].map(|words| &words[..words.len().min(MOST_WORDS)]);
    let same = diff_ratio(&capture_diff_slices(Algorithm::Myers, old, new), old.len(), new.len());
    let number =
        |words: &[String]| if let [only] = words { only.parse::<i64>().ok() } else { None };
    let gap = match number(&given).zip(number(&wanted)) {
        Some((given, wanted)) => given.abs_diff(wanted),
        None => given.len().abs_diff(wanted.len()) as u64,
    };
    Some(Reverse((((1.0 - same) * 1000.0) as usize, gap)))
}
