//! The verdict on one case.

use super::search::{Deviation, Reason, Search};
use super::style::Style;
use super::tree::Tree;
use super::walk::{Walk, walk};
use crate::course::{Case, Exercise, Finds, StepMode};
use crate::model::answer::Answer;
use crate::model::observation::{Ending, Observation};
use crate::model::report::CaseVerdict;
use crate::model::trace::{Action, Counts, Move};

#[derive(Debug)]
pub struct JudgedCase<'a> {
    pub case: &'a Case,
    pub seen: &'a Observation,
    pub search: Search<'a>,
    pub tree: Tree,
    /// The comparison with style set aside, whatever the step mode.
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
        mode: StepMode,
        case: &'a Case,
        seen: &'a Observation,
        search: Search<'a>,
        style: Style,
    ) -> Self {
        let tree = Tree::new(case, exercise.finds);
        let lines = &exercise.puzzle.lines;
        let (mut lenient, mut deviation) = (Walk::default(), None);
        if mode != StepMode::Off {
            lenient = walk(&search, tree.guide(), style, lines);
            deviation = lenient.deviation.clone();
        }
        let mut counts = Counts::of(seen.moves());
        match mode {
            StepMode::Exact => {
                let strict = walk(
                    &search,
                    tree.guide(),
                    Style { breadth_first: style.breadth_first, ..Style::default() },
                    lines,
                );
                deviation = first_difference(case, &search, strict.deviation);
            }
            StepMode::Equivalent => {
                counts = equivalent_counts(exercise, seen, &search, &tree, &lenient)
            }
            StepMode::Off => {}
        }
        let verdict = match &seen.ending {
            Ending::Answered(answer) if *answer != case.answer => CaseVerdict::WrongAnswer,
            Ending::Answered(_) if deviation.is_some() => CaseVerdict::WrongSteps,
            Ending::Answered(_) => CaseVerdict::Pass,
            Ending::Left(_) | Ending::Crashed(_) => CaseVerdict::Crash,
            Ending::Stopped(stop) if stop.is_timeout() => CaseVerdict::Timeout,
            Ending::Stopped(_) => CaseVerdict::Limit,
            Ending::Skipped => CaseVerdict::Skipped,
        };
        Self { case, seen, search, tree, walk: lenient, deviation, counts, verdict }
    }

    pub fn answer_is_right(&self) -> bool {
        self.seen.answer() == Some(&self.case.answer)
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
        None => standing(),
        Some(_) if walk.deviation.is_none() => tree.kept.len(),
        Some(answer) if exercise.finds == Finds::First && *answer != Answer::None => standing(),
        Some(_) => 0,
    };
    Counts { placements: placements as u64, removals: placements.saturating_sub(kept) as u64 }
}
