//! The verdict on one case.

use super::legal;
use super::search::{Deviation, Reason, Search};
use super::style::Style;
use super::tree::Tree;
use super::walk::{Walk, walk};
use crate::course::{Case, Exercise, Finds, StepMode};
use crate::model::answer::Answer;
use crate::model::observation::{Effort, Ending, Observation, StepSource};
use crate::model::report::CaseVerdict;
use crate::model::rules_cache::Topic;
use crate::model::ruling::Said;
use crate::model::steps::{Action, Counts, Move};
use crate::puzzle::Rules;
use crate::support::catalogue::Text;

#[derive(Debug)]
pub struct JudgedCase<'a> {
    pub case: &'a Case,
    pub seen: &'a Observation,
    pub search: Search<'a>,
    pub rules: Box<dyn Rules>,
    pub tree: Tree,
    /// The comparison with style set aside, whatever the step mode. Where only hidden cases fail,
    /// a legal search that passed here may have a deviation in this, which explains and costs nothing.
    pub walk: Walk,
    /// The first step that the step mode does not allow.
    pub deviation: Option<Deviation>,
    /// As the step mode counts them.
    pub counts: Counts,
    pub verdict: CaseVerdict,
}

impl<'a> JudgedCase<'a> {
    pub fn new(
        exercise: &Exercise,
        (mode, step_source): (StepMode, StepSource),
        case: &'a Case,
        seen: &'a Observation,
        search: Search<'a>,
        style: Style,
    ) -> Self {
        let (tree, rules) = (Tree::new(case, exercise.finds), exercise.rules(seen));
        let is_right = seen.is_right(&case.answer);
        let style =
            Style { prunes: style.prunes && is_right && seen.effort == Effort::Search, ..style };
        let walked = |style| walk(&search, tree.guide(), style, &*rules);
        let lenient = match mode {
            StepMode::Exact | StepMode::Equivalent => walked(style),
            StepMode::Legal => legal::walk(exercise, case, seen, &search, &*rules),
            StepMode::Off => Walk::default(),
        };
        let deviation = if !step_source.is_read() {
            None
        } else if mode == StepMode::Exact {
            let strict = walked(Style { breadth_first: style.breadth_first, ..Style::default() });
            first_difference(case, &search, strict.deviation)
        } else {
            lenient.deviation.clone()
        };
        let counts = match mode {
            StepMode::Equivalent => equivalent_counts(exercise, seen, &search, &tree, &lenient),
            StepMode::Legal => legal::counts(seen, &lenient),
            StepMode::Exact | StepMode::Off => Counts::of(seen.moves()),
        };
        let verdict = match &seen.ending {
            Ending::Left(0) => CaseVerdict::NoAnswer,
            Ending::Answered(_) if !is_right && seen.is_silent() => CaseVerdict::NoAnswer,
            Ending::Answered(_) if !is_right => CaseVerdict::WrongAnswer,
            Ending::Answered(_) if deviation.is_some() && seen.steps.is_empty() => {
                CaseVerdict::NoSearch
            }
            Ending::Answered(_) if deviation.is_some() => CaseVerdict::WrongSteps,
            Ending::Answered(_) => match seen.effort {
                Effort::Search => CaseVerdict::Pass,
                Effort::Untested if step_source.is_read() || mode == StepMode::Off => {
                    CaseVerdict::Pass
                }
                Effort::Untested | Effort::NoSearch => CaseVerdict::NoSearch,
                Effort::Excess => CaseVerdict::TooMuchWork,
            },
            Ending::Left(_) | Ending::Crashed(_) => CaseVerdict::Crash,
            Ending::Stopped(stop) if stop.is_timeout() => CaseVerdict::Timeout,
            Ending::Stopped(_) => CaseVerdict::Limit,
            Ending::Skipped => CaseVerdict::Skipped,
        };
        Self { case, seen, search, rules, tree, walk: lenient, deviation, counts, verdict }
    }

    pub fn answer_is_right(&self) -> bool {
        self.seen.is_right(&self.case.answer)
    }

    /// Why the author's rules refuse the first wrong step, if they do.
    pub fn conflict(&self) -> Option<Text> {
        let wrong =
            self.walk.deviation.as_ref().filter(|wrong| wrong.reason == Reason::Attacked)?;
        match self.seen.rules_cache.reply(Topic::Conflict, &wrong.board, Some(wrong.square))? {
            Said::Refused(why) => Some(why),
            _ => None,
        }
    }

    /// The first reason that the rules give: against a step, or else against the answer.
    pub fn broken_rule(&self) -> Option<Text> {
        self.conflict().or(self.seen.ruling.objection.clone())
    }

    /// The calls that were made, with nothing set aside.
    pub fn calls(&self) -> Counts {
        self.seen.reported.unwrap_or_else(|| Counts::of(self.seen.moves()))
    }

    /// The counts of the expected search.
    pub fn expected(&self) -> Counts {
        self.case.counts.unwrap_or_default()
    }
}

/// The first call that is not the expected one. `parted` is where the searches part, which is
/// no earlier, and gives the reason unless the two differ only in a removal.
fn first_difference(case: &Case, search: &Search, parted: Option<Deviation>) -> Option<Deviation> {
    let pairs = case.moves.iter().zip(search.steps);
    let step = pairs.take_while(|(wanted, made)| **wanted == made.what).count();
    let (wanted, made) = (case.moves.get(step).copied(), search.steps.get(step).map(|s| s.what));
    if made.is_none() && (wanted.is_none() || !search.finished) {
        return None;
    }
    if let Some(parted) = parted.filter(|parted| parted.step == step) {
        return Some(parted);
    }
    let (square, reason) = match (wanted, made) {
        (Some(Move { action: Action::Remove, square }), _) => (square, Reason::UnreportedRemove),
        (Some(Move { square, .. }), _) => (square, Reason::Missed),
        (None, made) => (made?.square, Reason::SolutionRemoved),
    };
    Some(Deviation { step, board: search.board_after(step), square, reason })
}

/// Every piece that is placed is taken back, except a solution that the search keeps.
fn equivalent_counts(
    exercise: &Exercise,
    seen: &Observation,
    search: &Search,
    tree: &Tree,
    walk: &Walk,
) -> Counts {
    let placements = search.placements.len() - walk.tries.len();
    let standing = || search.board_after(usize::MAX).len();
    let kept = match seen.answer() {
        _ if search.finished && walk.deviation.is_none() => tree.kept.len(),
        None => standing(),
        Some(answer) if exercise.finds == Finds::First && *answer != Answer::None => standing(),
        Some(_) => 0,
    };
    Counts { placements: placements as u64, removals: placements.saturating_sub(kept) as u64 }
}
