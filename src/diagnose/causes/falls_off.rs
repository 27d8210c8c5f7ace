//! A function that comes to its end with no `return`, where its result then does harm.
//!
//! ```toml
//! file = "tests/corpus/varied/wrong/total-not-returned_ex1.py"
//! code = "def"
//! says = "The function can come to its end with no `return`, and its result is used."
//! ```

use crate::diagnose::facts::{At, Facts, Fault};
use crate::model::answer::Answer;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::observation::Form;
use crate::model::trace::{Fate, Role, TracePoint};
use crate::model::trap::{Trap, TrapSite};

pub fn detect(facts: &Facts) -> Option<Cause> {
    let (timeline, seen) = (&facts.timeline, facts.judged.seen);
    let gives_nothing = matches!(facts.fault, Fault::Answer)
        && seen.form == Form::Function
        && seen.answer() == Some(&Answer::None)
        && timeline.final_return().is_none();
    let is_empty = |result: &At| {
        let has_returned = result.checked_sub(1).is_some_and(|at| timeline.point(at).is_return());
        !has_returned && !timeline.truth(*result)
    };
    let callee = harmful_result(facts).filter(is_empty).map(|result| &timeline.point(result).name);
    let is_it = |site: &&TrapSite| {
        let is_entry = facts.judgement.exercise.entries.contains(&site.name);
        matches!(site.trap, Trap::FallsOff)
            && (callee == Some(&site.name) || (gives_nothing && is_entry))
    };
    Some(facts.traps.iter().find(is_it)?.cause(CauseKind::NoReturn, "cause.no-return"))
}

/// The result that refused a safe square, or that the program crashed on.
fn harmful_result(facts: &Facts) -> Option<At> {
    let timeline = &facts.timeline;
    let is_used = |point: &TracePoint| matches!(point.role, Role::Result { fate: Fate::Used, .. });
    if let Fault::Refused(refused) = &facts.fault {
        return timeline.last(facts.check(&facts.attempts[refused.attempt]), is_used);
    }
    let crash_line = *facts.judged.seen.crash()?.lines.last()?;
    let result = timeline.last(timeline.all(), is_used)?;
    let stays_there =
        (result..timeline.all().end).all(|at| timeline.point(at).line() == crash_line);
    stays_there.then_some(result)
}
