//! Chooses the case on which a fault is explained.

use super::step;
use crate::judge::{JudgedCase, Judgement, Match};
use crate::model::report::CaseVerdict;

/// The visible cases that went wrong, smallest first. A single square shows too little, so
/// it comes last.
pub fn failures<'a, 'b>(judgement: &'b Judgement<'a>) -> Vec<&'b JudgedCase<'a>> {
    let failed = |c: &&JudgedCase| {
        !c.case.hidden && ![CaseVerdict::Pass, CaseVerdict::Skipped].contains(&c.verdict)
    };
    let mut failures: Vec<_> = judgement.cases.iter().filter(failed).collect();
    failures
        .sort_by_key(|judged| (judged.case.size == 1, judged.case.size, judged.case.input.len()));
    failures
}

/// The smallest case with the crash that a diagnosis is about.
pub fn crashed<'a, 'b>(judgement: &'b Judgement<'a>, found: &Match) -> Option<&'b JudgedCase<'a>> {
    let kind = found.pattern.when.crash?;
    failures(judgement).into_iter().find(|c| c.seen.crashed_by(kind))
}

/// The case on which the fault is explained.
pub fn featured<'a, 'b>(judgement: &'b Judgement<'a>) -> Option<&'b JudgedCase<'a>> {
    let failures = failures(judgement);
    let has_wrong_step =
        |c: &&&JudgedCase| !c.seen.steps.is_empty() && step::shown(judgement, c).is_some();
    let wrong_ending = |c: &&&JudgedCase| !c.answer_is_right();
    let chosen = failures
        .iter()
        .find(has_wrong_step)
        .or(failures.iter().find(wrong_ending))
        .or(failures.first());
    judgement.diagnoses.first().and_then(|found| crashed(judgement, found)).or(chosen.copied())
}
