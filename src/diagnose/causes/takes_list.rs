//! The exercise's function is written for a board, and crashes on the number that it is given.
//!
//! ```toml
//! file = "tests/corpus/reported/wrong/takes-board_ex2.py"
//! code = "slots, row=0"
//! says = "The grader gives this function the number n, but `slots` is used as a list."
//! ```

use crate::diagnose::facts::Facts;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::observation::Form;
use crate::model::trap::{Trap, TrapSite};

pub fn detect(facts: &Facts) -> Option<Cause> {
    let (exercise, seen) = (facts.judgement.exercise, facts.judged.seen);
    let line = *seen.crash()?.lines.last()?;
    let crashes_on_it = |site: &&TrapSite| match &site.trap {
        Trap::TakesList { function, uses } => {
            exercise.entries.contains(function) && uses.contains(&line)
        }
        _ => false,
    };
    let site = facts.traps.iter().find(crashes_on_it)?;
    (seen.form == Form::Function && !exercise.has_args)
        .then(|| site.cause(CauseKind::TakesList, "cause.takes-list"))
}
