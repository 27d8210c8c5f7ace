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

use crate::course::{Exercise, StepMode};
use crate::model::observation::{Observations, Oddity, StepSource};
use crate::model::report::CaseVerdict;

#[derive(Debug)]
pub struct Judgement<'a> {
    pub exercise: &'a Exercise,
    /// The mode in which these steps were judged.
    pub mode: StepMode,
    pub step_source: StepSource,
    pub oddity: Option<Oddity>,
    pub cases: Vec<JudgedCase<'a>>,
    /// The steps amount to a search, right or wrong.
    pub has_search: bool,
    pub style: Style,
}

/// Judges one observation for each of the exercise's cases, in their order.
pub fn judge<'a>(exercise: &'a Exercise, seen: &'a Observations) -> Judgement<'a> {
    let Observations { step_source, oddity, .. } = *seen;
    // Probes see where a search goes on, and not how it reports that, so there is no call to
    // compare one for one.
    let mode = match exercise.mode {
        StepMode::Exact if matches!(step_source, StepSource::Probes | StepSource::Shape) => {
            StepMode::Equivalent
        }
        mode => mode,
    };
    let pairs = || exercise.cases.iter().zip(&seen.cases);
    let searches = Vec::from_iter(pairs().map(|(case, seen)| Search::of(mode, case, seen)));
    let rules = Vec::from_iter(seen.cases.iter().map(|seen| exercise.rules(seen)));
    let ruled = Vec::from_iter(searches.iter().zip(rules.iter().map(|rules| &**rules)));
    let answers_right = exercise.right_answers(&seen.cases) == exercise.cases.len();
    let style = Style::infer(exercise, &ruled, answers_right, step_source);
    let cases = pairs()
        .zip(searches)
        .map(|((case, seen), search)| JudgedCase::new(exercise, mode, case, seen, search, style));

    let mut cases: Vec<JudgedCase> = cases.collect();
    let has_search = match mode {
        StepMode::Legal => {
            step_source == StepSource::Backtracks || legal::is_search(exercise, &seen.cases)
        }
        _ => seen.cases.iter().any(|seen| !seen.steps.is_empty()),
    };
    if mode == StepMode::Legal && step_source != StepSource::Backtracks {
        for judged in cases.iter_mut().filter(|judged| judged.verdict == CaseVerdict::Pass) {
            if !has_search || !legal::leads_to_answer(exercise, judged.case, judged.seen) {
                judged.verdict = CaseVerdict::WrongSteps;
            }
        }
    }
    if mode == StepMode::Legal {
        find_leads(&mut cases);
    }
    Judgement { exercise, mode, step_source, oddity, cases, has_search, style }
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
        self.cases.iter().all(|judged| judged.verdict == CaseVerdict::Pass)
    }

    pub fn has_steps(&self) -> bool {
        self.cases.iter().any(|judged| !judged.seen.steps.is_empty())
    }

    /// Whether the file reports steps that break no rule, and that cannot have found its answers.
    pub fn has_stray_calls(&self) -> bool {
        self.mode == StepMode::Legal
            && self.step_source == StepSource::Calls
            && self.cases.iter().any(JudgedCase::has_unrelated_steps)
    }

    /// A part of a case's weight is for its answer, and the rest for its search. Rounding down keeps
    /// full marks for a pass. Answers that were not searched for earn nothing.
    pub fn score(&self) -> u32 {
        if self.step_source == StepSource::Idle {
            return 0;
        }
        let constant = self.is_constant() && !self.passed();
        let searched = self.passed() || self.has_search;
        let share = self.exercise.answer_percent;
        let percent = |judged: &JudgedCase| {
            let answer = judged.answer_is_right() && !constant;
            let search = match self.exercise.mode {
                StepMode::Off => answer,
                StepMode::Legal => judged.verdict == CaseVerdict::Pass && !constant,
                _ => searched && judged.search.finished && judged.deviation.is_none(),
            };
            u64::from(answer) * share + u64::from(search) * (100 - share)
        };
        let weight = |judged: &JudgedCase| u64::from(judged.case.weight);
        let earned: u64 = self.cases.iter().map(|judged| percent(judged) * weight(judged)).sum();
        let possible: u64 = self.cases.iter().map(|judged| 100 * weight(judged)).sum();
        let points = u128::from(self.exercise.points);
        let score = points * u128::from(earned) / u128::from(possible);
        // With a share of 0 or 100, what failed may carry no weight.
        score.min(points - u128::from(!self.passed())) as u32
    }

    /// One answer for every input is right somewhere by luck, and earns nothing.
    fn is_constant(&self) -> bool {
        let mut given = self.cases.iter().filter_map(|judged| judged.seen.answer());
        let same = given.next().is_none_or(|first| given.all(|other| other == first));
        same && self.cases.iter().any(|judged| judged.case.answer != self.cases[0].case.answer)
    }
}
