//! A check that is made only on a full board, so that no branch is given up early.
//!
//! ```toml
//! file = "exercises/ex1/bugs/no-pruning.rs"
//! code = "is_peaceful(queens)"
//! says = "This check runs only when every choice is made, so no branch is given up early."
//! ```

use crate::course::Finds;
use crate::diagnose::facts::{Facts, Fault};
use crate::model::answer::Returns;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trace::{CallKind, Role, TracePoint};

pub fn detect(facts: &Facts) -> Option<Cause> {
    // Late or not, a check keeps the wrong boards out of the answer, unless that counts the steps.
    let exercise = facts.judgement.exercise;
    let counts_steps = exercise.finds == Finds::First && exercise.returns == Returns::Number;
    let has_checked = facts.judged.answer_is_right() || counts_steps;
    if !matches!(facts.fault, Fault::Taken(_)) || facts.size() < 2 || !has_checked {
        return None;
    }
    let timeline = &facts.timeline;
    let is_late = |point: &&TracePoint| {
        let passages = timeline.passages(point);
        !passages.is_empty() && passages.into_iter().all(|at| facts.is_on_full_board(at))
    };
    let calls_helper = |point: &TracePoint| matches!(point.role, Role::Call(CallKind::Helper));
    let leads_to_check =
        |point: &&TracePoint| point.in_search && (point.checks() || calls_helper(point));
    let has_late_gate = timeline.points.iter().any(|point| point.is_gate() && is_late(&point));
    let late = timeline.points.iter().filter(leads_to_check).find(is_late)?;
    has_late_gate.then(|| Cause::new(CauseKind::ChecksLate, "cause.checks-late", &late.shown))
}
