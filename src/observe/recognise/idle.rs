//! The evidence that a file does not search at all, as a table or a formula does not.

use crate::course::{Exercise, StepMode};
use crate::judge::Judgement;
use crate::model::coverage::{Coverage, CoveragePoint, Tally};
use crate::model::observation::{Effort, Observation, StepSource};

/// Setting a table up can pass one point of a library this often.
const SETTING_UP: u64 = 500;

/// Whether what has been seen of a file that did not pass leaves room for its being a table.
pub fn may_be_idle(judgement: &Judgement) -> bool {
    let cases = &judgement.cases;
    if cases.iter().any(|judged| judged.seen.ending.is_stopped()) {
        return false;
    }
    if !matches!(judgement.step_source, StepSource::Calls | StepSource::Probes) {
        return judgement.step_source == StepSource::Unfollowed;
    }
    // A few steps may be there for show, beside answers that they cannot have found.
    let hardest = cases.iter().max_by_key(|judged| judged.case.placements());
    let knows_hardest = hardest.is_some_and(|judged| {
        judged.answer_is_right() && judged.calls().placements * 2 < judged.case.placements()
    });
    let searches_somewhere = cases.iter().any(|judged| {
        judged.deviation.is_none() && judged.case.placements() >= 2 * judged.case.size as u64
    });
    match judgement.mode {
        StepMode::Legal => knows_hardest && judgement.effort() != Effort::Search,
        _ => knows_hardest && !searches_somewhere,
    }
}

/// Whether the file does hardly more on its hardest case than on its easiest. `coverages` and `seen`
/// have one for each case.
pub fn is_idle(exercise: &Exercise, seen: &[Observation], coverages: &[Option<Coverage>]) -> bool {
    let covered = exercise.cases.iter().zip(coverages);
    let covered =
        covered.filter_map(|(case, coverage)| Some((case.placements(), coverage.as_ref()?)));
    let easiest = covered.clone().min_by_key(|(placements, _)| *placements);
    let hardest = covered.max_by_key(|(placements, _)| *placements);
    let Some(((few, easiest), (many, hardest))) = easiest.zip(hardest) else { return false };
    // It may search every board beforehand, whichever is asked for.
    let in_all: u64 = exercise.cases.iter().map(|case| case.placements()).sum();
    if easiest.work() >= in_all.max(SETTING_UP) {
        return false;
    }
    // A search passes some point for each placement, or for half of them by symmetry.
    // A wrong one may give up early, and a legal one may prune, so there any growth will do.
    let is_mostly_right =
        exercise.right_answers(seen) * 2 > seen.len() && exercise.mode != StepMode::Legal;
    let needed = if is_mostly_right { (many - few) / 2 } else { 1 };
    let growth = |(point, tally): (&CoveragePoint, &Tally)| {
        tally.count.saturating_sub(easiest.of(*point).count)
    };
    hardest.tallies.iter().map(growth).max().unwrap_or(0) < needed
}
