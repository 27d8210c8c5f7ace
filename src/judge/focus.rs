//! Chooses the case on which a fault is explained.

use super::{JudgedCase, Judgement, Match};
use crate::model::report::CaseVerdict;

impl<'a> Judgement<'a> {
    /// The visible cases that went wrong, smallest first. A single square shows too little, so
    /// it comes last.
    pub fn failures(&self) -> Vec<&JudgedCase<'a>> {
        let failed = |c: &&JudgedCase| {
            !c.case.hidden && ![CaseVerdict::Pass, CaseVerdict::Skipped].contains(&c.verdict)
        };
        let mut failures: Vec<_> = self.cases.iter().filter(failed).collect();
        let is_square = |size| size == 1 && self.exercise.puzzle.board;
        failures.sort_by_key(|judged| {
            let case = judged.case;
            (is_square(case.size), case.size, case.input.len(), case.placements())
        });
        failures
    }

    /// The smallest case with the crash that a diagnosis is about.
    pub fn crashed(&self, found: &Match) -> Option<&JudgedCase<'a>> {
        let kind = found.pattern.when.crash?;
        self.failures().into_iter().find(|c| c.seen.crashed_by(kind))
    }

    /// The case on which the fault is explained.
    pub fn featured(&self) -> Option<&JudgedCase<'a>> {
        if let Some(looked_at) = self.looked_at {
            return self.cases.get(looked_at);
        }
        let failures = self.failures();
        let first =
            |is: fn(&JudgedCase) -> bool| failures.iter().copied().find(|judged| is(judged));
        let crashed = self.diagnoses.first().and_then(|found| self.crashed(found));
        // On a board, the smallest case that has a wrong step shows more than a smaller one without.
        crashed
            .or(failures.first().copied().filter(|_| !self.exercise.puzzle.board))
            .or_else(|| first(|c| !c.seen.steps.is_empty() && c.walk.deviation.is_some()))
            .or_else(|| first(|c| !c.seen.steps.is_empty() && c.deviation.is_some()))
            .or_else(|| first(|c| c.seen.steps.is_empty() && c.seen.crash().is_some()))
            .or_else(|| first(|c| !c.answer_is_right()))
            .or(failures.first().copied())
    }
}

/// The index of the featured case.
pub fn focus(judgement: &Judgement) -> Option<usize> {
    let featured = judgement.featured()?;
    judgement.cases.iter().position(|judged| std::ptr::eq(judged, featured))
}
