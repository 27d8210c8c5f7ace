//! Chooses the case on which a fault is explained.

use crate::judge::{JudgedCase, Judgement, Reason};
use crate::model::observation::CrashKind;
use crate::model::report::CaseVerdict;

/// The visible cases that went wrong, smallest first. A single square shows too little, so it
/// comes last.
pub fn failures<'a, 'b>(judgement: &'b Judgement<'a>) -> Vec<&'b JudgedCase<'a>> {
    let failed = |judged: &&JudgedCase| {
        !judged.case.hidden && ![CaseVerdict::Pass, CaseVerdict::Skipped].contains(&judged.verdict)
    };
    let mut failures: Vec<_> = judgement.cases.iter().filter(failed).collect();
    failures.sort_by_key(|judged| {
        let case = judged.case;
        (is_one_square(judgement, judged), case.size, case.input_bytes(), case.placements())
    });
    failures
}

pub fn is_one_square(judgement: &Judgement, judged: &JudgedCase) -> bool {
    judged.case.size == 1 && judgement.exercise.puzzle.board
}

/// The index of the case on which the fault is explained.
pub fn featured(judgement: &Judgement) -> Option<usize> {
    let failures = failures(judgement);
    let first =
        |is: &dyn Fn(&JudgedCase) -> bool| failures.iter().copied().find(|judged| is(judged));
    let has_steps = |judged: &JudgedCase| !judged.seen.steps.is_empty();
    let hangs =
        |judged: &JudgedCase| judged.seen.ending.is_stopped() && unpruned(judgement).is_none();
    let goes_wrong = |judged: &JudgedCase| has_steps(judged) && judged.walk.deviation.is_some();
    let is_told =
        |judged: &JudgedCase| judged.seen.has_ended() && !is_one_square(judgement, judged);
    // Cases from files differ so much in size that the smallest is the one to read. Of any others,
    // the smallest that has a wrong step and an end shows more than a smaller one without, and
    // than a crash or a hang that may come of that step or of another bug.
    let featured = first(&|judged| judged.case.is_streamed)
        .or_else(|| first(&|judged| goes_wrong(judged) && is_told(judged)))
        .or_else(|| first(&|judged| judged.seen.crash().is_some()))
        .or_else(|| first(&hangs))
        .or_else(|| first(&goes_wrong))
        .or_else(|| first(&|judged| has_steps(judged) && judged.deviation.is_some()))
        .or_else(|| first(&|judged| !judged.answer_is_right()))
        .or(failures.first().copied())
        .or_else(|| lead(judgement))?;
    judgement.cases.iter().position(|judged| std::ptr::eq(judged, featured))
}

/// Where only hidden cases fail, the visible one with the earliest step that may account for that.
fn lead<'a, 'b>(judgement: &'b Judgement<'a>) -> Option<&'b JudgedCase<'a>> {
    let visible = judgement.cases.iter().filter(|judged| !judged.case.hidden);
    let leads = visible.filter(|judged| judged.walk.deviation.is_some());
    leads.min_by_key(|judged| judged.case.placements())
}

/// The largest case on which the search ends, if it goes on from attacked squares there and places
/// far too often. A limit on a larger case then comes of that, and of no endless loop.
pub fn unpruned<'a, 'b>(judgement: &'b Judgement<'a>) -> Option<&'b JudgedCase<'a>> {
    /// A search that places this many times as often as it should is too slow for a large board.
    const FAR_TOO_OFTEN: u64 = 3;
    let ended =
        judgement.cases.iter().filter(|judged| judged.search.finished && !judged.case.hidden);
    let largest = ended.max_by_key(|judged| judged.case.placements())?;
    let takes_attacked = matches!(largest.walk.deviation.as_ref()?.reason, Reason::Attacked);
    (takes_attacked && largest.counts.placements > FAR_TOO_OFTEN * largest.case.placements())
        .then_some(largest)
}

/// Whether a wrong step can have led to the way in which the run ended. A name that is not bound,
/// say, is a fault by itself, and the steps of half-written code tell nothing.
pub fn steps_matter(judged: &JudgedCase) -> bool {
    !judged.seen.crashed_by(CrashKind::Other)
}
