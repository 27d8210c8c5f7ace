//! A function that is written as a search, tries one row, and never calls itself.
//!
//! ```toml
//! file = "exercises/ex1/bugs/no-recursion.py"
//! code = "range(n)"
//! says = "This loop runs once, and there is no recursive call yet to make the next choice."
//! ```

use crate::diagnose::facts::Facts;
use crate::model::answer::Answer;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trace::{TestKind, TracePoint};

pub fn detect(facts: &Facts) -> Option<Cause> {
    let timeline = &facts.timeline;
    // A file that counts more than one row holds does call itself, where no syntax shows that.
    let counts_more = facts.judgement.cases.iter().any(|judged| {
        matches!(judged.seen.answer(), Some(Answer::Number(count)) if *count > judged.case.size.into())
    });
    let may_go_on = counts_more || facts.recurses() || timeline.has(TracePoint::is_while);
    let stays_on_top = facts.judged.search.placements.iter().all(|placed| placed.square.row == 0);
    let is_wrong = facts.judgement.cases.iter().any(|judged| !judged.answer_is_right());
    if may_go_on || !facts.is_by_rows() || facts.size() < 2 || !stays_on_top || !is_wrong {
        return None;
    }
    let mut loops = timeline.points.iter().filter(|point| point.is_turn());
    let looped = loops.find(|turn| is_one_row(facts, turn) && is_meant_to_search(facts, turn))?;
    Some(Cause::new(CauseKind::NoRecursion, "cause.no-recursion", &looped.shown))
}

/// Whether the loop counts through the columns, once in the whole run.
fn is_one_row(facts: &Facts, looped: &TracePoint) -> bool {
    let turns = facts.timeline.passages(looped);
    let values = Vec::from_iter(turns.iter().map(|turn| facts.timeline.value(*turn)));
    values.len() == facts.size()
        && values.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
}

fn is_meant_to_search(facts: &Facts, looped: &TracePoint) -> bool {
    let timeline = &facts.timeline;
    let Some(&first) = timeline.passages(looped).first() else { return false };
    let is_if = |point: &TracePoint| point.test_kind().is_some_and(|kind| kind != TestKind::Loop);
    let has_test = timeline.has(|point| looped.holds(point) && is_if(point));
    let is_only_loop = !timeline.has(|point| point.is_turn() && point.span != looped.span);
    let Some(call) = timeline.frame(first) else { return has_test && looped.chooses() };
    let has_base_case = timeline.first(timeline.start_of(Some(call))..first, is_if).is_some();
    (has_test && has_base_case) || (looped.chooses() && (has_test || is_only_loop))
}
