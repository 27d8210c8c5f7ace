//! The `break` or the `return` that left the loop before it came to a safe square.
//!
//! ```toml
//! file = "exercises/ex1/bugs/break-for-continue.py"
//! code = "break"
//! says = "This leaves the loop at 1,0, so 1,2 is never tried."
//! ```

use crate::diagnose::facts::{Facts, Fault};
use crate::model::cause::{Arg, Cause};
use crate::model::cause_kind::CauseKind;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let Fault::NotReached { turns, square } = &facts.fault else { return None };
    let last = &facts.attempts[*turns.last()?];
    let (exit, reached) = (facts.exit_before(last, *square)?, last.square?);
    let is_attacked = last.board.as_ref().is_some_and(|board| !facts.rules.allows(board, reached));
    let is_refusal = is_attacked && facts.is_refused(last);
    let kind = if is_refusal { CauseKind::LeftOnRefusal } else { CauseKind::LeftLoop };
    Some(
        facts
            .cause(exit, kind, "cause.left-loop")
            .square(*square)
            .with("other", Arg::Square(reached)),
    )
}
