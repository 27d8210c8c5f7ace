//! Judging: from observations to verdicts, a score and diagnoses. No process, no file.

mod case;
mod diagnose;
mod matched;
mod mistaken;
mod model;
mod search;
mod style;
mod tree;
mod walk;

pub use case::JudgedCase;
use diagnose::Observed;
pub use matched::Match;
pub use search::{Deviation, Reason, Search};
use style::Style;

use crate::course::signature::Signature;
use crate::course::{Exercise, StepMode};
use crate::model::observation::Observation;
use crate::model::report::CaseVerdict;

#[derive(Debug)]
pub struct Judgement<'a> {
    pub exercise: &'a Exercise,
    pub cases: Vec<JudgedCase<'a>>,
    /// The most specific first. Empty for a pass.
    pub diagnoses: Vec<Match<'a>>,
    style: Style,
}

/// Judges one observation for each of the exercise's cases, in their order.
pub fn judge<'a>(exercise: &'a Exercise, seen: &'a [Observation]) -> Judgement<'a> {
    let pairs = || exercise.cases.iter().zip(seen);
    let searches =
        pairs().map(|(case, seen)| Search::new(&seen.steps, case.size, seen.answer().is_some()));
    let searches: Vec<_> = searches.collect();
    let answers_right = pairs().all(|(case, seen)| seen.answer() == Some(&case.answer));
    let style = Style::infer(exercise, &searches, answers_right);
    let cases = pairs().zip(searches);
    let cases =
        cases.map(|((case, seen), search)| JudgedCase::new(exercise, case, seen, search, style));

    let mut judgement =
        Judgement { exercise, cases: cases.collect(), diagnoses: Vec::new(), style };
    if !judgement.passed() {
        judgement.diagnoses = Observed::new(exercise, &judgement.cases, style).diagnose();
    }
    judgement
}

impl<'a> Judgement<'a> {
    pub fn passed(&self) -> bool {
        self.cases.iter().all(|judged| judged.verdict == CaseVerdict::Pass)
    }

    pub fn has_steps(&self) -> bool {
        self.cases.iter().any(|judged| !judged.seen.steps.is_empty())
    }

    /// Every signature that matches, whatever its group and the verdict.
    pub fn matching(&self) -> Vec<&'a Signature> {
        let observed = Observed::new(self.exercise, &self.cases, self.style);
        self.exercise.signatures.iter().filter(|s| observed.matches(s).is_some()).collect()
    }

    /// Half of a case's weight is for its answer, and half for its search. Rounding down keeps
    /// full marks for a pass.
    pub fn score(&self) -> u32 {
        let constant = self.is_constant();
        let searched = self.passed() || self.has_steps();
        let halves = |judged: &JudgedCase| {
            let answer = judged.answer_is_right() && !constant;
            let search = match self.exercise.mode {
                StepMode::Off => answer,
                _ => searched && judged.search.finished && judged.deviation.is_none(),
            };
            u64::from(answer) + u64::from(search)
        };
        let weight = |judged: &JudgedCase| u64::from(judged.case.weight);
        let earned: u64 = self.cases.iter().map(|judged| halves(judged) * weight(judged)).sum();
        let possible: u64 = self.cases.iter().map(|judged| 2 * weight(judged)).sum();
        (u64::from(self.exercise.points) * earned / possible) as u32
    }

    /// One answer for every input is right somewhere by luck, and earns nothing.
    fn is_constant(&self) -> bool {
        let mut given = self.cases.iter().filter_map(|judged| judged.seen.answer());
        let same = given.next().is_none_or(|first| given.all(|other| other == first));
        same && self.cases.iter().any(|judged| judged.case.answer != self.cases[0].case.answer)
    }
}
