//! Judging: from observations to verdicts and a score. No process, no file.

mod branch;
mod case;
pub mod legal;
mod search;
mod style;
mod tree;
mod tries;
pub mod walk;

pub use case::JudgedCase;
pub use search::{Deviation, MOST_STANDING, Placement, Reason, Search};
pub use style::Style;
pub use tree::Tree;

use crate::course::{Case, Exercise, StepMode};
use crate::model::breach::Breach;
use crate::model::observation::{Effort, Observation, Observations, Oddity, StepSource};
use crate::model::report::CaseVerdict;

#[derive(Debug)]
pub struct Judgement<'a> {
    pub exercise: &'a Exercise,
    /// The mode in which these steps were judged.
    pub mode: StepMode,
    pub step_source: StepSource,
    pub oddity: Option<Oddity>,
    pub breach: Option<&'a Breach>,
    pub cases: Vec<JudgedCase<'a>>,
    /// That of the visible cases.
    pub style: Style,
}

/// Judges one observation for each of the exercise's cases, in their order.
pub fn judge<'a>(exercise: &'a Exercise, seen: &'a Observations) -> Judgement<'a> {
    let Observations { step_source, oddity, .. } = *seen;
    // Probes see where a search goes on, and not how it reports that, so there is no call to
    // compare one for one.
    let mode = match exercise.mode {
        StepMode::Exact if step_source == StepSource::Probes => StepMode::Equivalent,
        mode => mode,
    };
    let pairs = || exercise.cases.iter().zip(&seen.cases);
    let searches = Vec::from_iter(pairs().map(|(case, seen)| Search::of(mode, case, seen)));
    let style = Style::of(exercise, seen, &searches, false);
    let has_hidden = exercise.cases.iter().any(|case| case.hidden);
    let of_all = if has_hidden { Style::of(exercise, seen, &searches, true) } else { style };
    let judged = |((case, seen), search): ((&'a Case, _), _)| {
        let style = if case.hidden { of_all } else { style };
        JudgedCase::new(exercise, (mode, step_source), case, seen, search, style)
    };
    let mut cases = Vec::from_iter(pairs().zip(searches).map(judged));
    if mode == StepMode::Legal && step_source.is_read() {
        find_leads(&mut cases);
    }
    Judgement { exercise, mode, step_source, oddity, breach: seen.breach.as_ref(), cases, style }
}

/// Whether the file passes, provided that its search turns out to be real.
pub fn passes_if_real(exercise: &Exercise, seen: &Observations) -> bool {
    let real = |run: &Observation| Observation { effort: Effort::Search, ..run.clone() };
    let cases = seen.cases.iter().map(real).collect();
    judge(exercise, &Observations::new(cases, seen.step_source, None)).passed()
}

/// A hidden case cannot be shown. If only such a one lacks its answer, what the search left out on
/// a visible case is the best that there is to show.
fn find_leads(cases: &mut [JudgedCase]) {
    let lacks_solution = |judged: &JudgedCase| {
        let is_missed =
            judged.deviation.as_ref().is_some_and(|wrong| wrong.reason == Reason::Missed);
        is_missed || (judged.seen.cut_short && !judged.answer_is_right())
    };
    let passes_visible =
        cases.iter().all(|judged| judged.case.hidden || judged.verdict == CaseVerdict::Pass);
    if passes_visible && cases.iter().any(lacks_solution) {
        for judged in
            cases.iter_mut().filter(|judged| !judged.case.hidden && judged.search.finished)
        {
            let JudgedCase { case, search, walk, rules, .. } = judged;
            walk.deviation = legal::lead(case, search, walk, &**rules);
        }
    }
}

impl Judgement<'_> {
    pub fn passed(&self) -> bool {
        self.breach.is_none() && self.cases.iter().all(|judged| judged.verdict == CaseVerdict::Pass)
    }

    pub fn has_steps(&self) -> bool {
        self.cases.iter().any(|judged| !judged.seen.steps.is_empty())
    }

    /// The most that the cut showed on any case.
    pub fn effort(&self) -> Effort {
        self.cases.iter().map(|judged| judged.seen.effort).max().unwrap_or_default()
    }

    /// One answer for every input is right somewhere by luck, and earns nothing.
    fn is_by_luck(&self) -> bool {
        self.exercise.is_constant(self.cases.iter().map(|judged| judged.seen)) && !self.passed()
    }

    /// For each case, whether it earns the search's share: by passing, or by right steps alone.
    pub fn search_shares(&self) -> Vec<bool> {
        // A legal search may leave out what it likes, so a wrong answer is held against it.
        let is_silent = self.cases.iter().all(|judged| judged.seen.is_silent());
        let steps_suffice = self.has_steps()
            && self.effort() != Effort::NoSearch
            && (self.mode != StepMode::Legal || is_silent);
        let is_by_luck = self.is_by_luck();
        let earns = |judged: &JudgedCase| {
            (judged.verdict == CaseVerdict::Pass && !is_by_luck)
                || (steps_suffice && judged.search.finished && judged.deviation.is_none())
                || judged.seen.searches_given_n
        };
        self.cases.iter().map(earns).collect()
    }

    /// A part of a case's weight is for its answer, and the rest for its search. Rounding down keeps
    /// full marks for a pass.
    pub fn score(&self) -> u32 {
        if self.step_source == StepSource::Idle {
            return 0;
        }
        let (share, is_by_luck) = (self.exercise.answer_percent, self.is_by_luck());
        let percent = |judged: &JudgedCase, search: bool| {
            u64::from(judged.answer_is_right() && !is_by_luck) * share
                + u64::from(search) * (100 - share)
        };
        let weight = |judged: &JudgedCase| u64::from(judged.case.weight);
        let earned: u64 = self
            .cases
            .iter()
            .zip(self.search_shares())
            .map(|(judged, search)| percent(judged, search) * weight(judged))
            .sum();
        let weights: u64 = self.cases.iter().map(weight).sum();
        let most = if self.breach.is_some() { share * weights } else { earned };
        let points = u128::from(self.exercise.points);
        let score = points * u128::from(earned.min(most)) / u128::from(100 * weights);
        // With a share of 0 or 100, what failed may carry no weight.
        score.min(points - u128::from(!self.passed())) as u32
    }
}
