//! Two variables have one name. One of them is written, and the other is read.
//!
//! ```toml
//! file = "tests/corpus/reported/wrong/shadow_count_ex3.py"
//! code = "count = 0"
//! says = "This makes a new `count`, which is not the `count` outside."
//! ```
//!
//! ```toml
//! file = "tests/solvers/faulty/own-parameter_ex1.py"
//! code = "n = n"
//! says = "This gives `n` its own value, so no other `n` changes."
//! ```

use crate::diagnose::facts::{At, Facts};
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trap::{Trap, TrapSite};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    // Where it crashes for lack of a declaration, the crash says that better.
    let has_advice = facts.judged.seen.crash().is_some_and(|crash| crash.advice.is_some());
    let cause = |(site, _): (&TrapSite, At)| match site.trap {
        Trap::Shadows if !has_advice => Some(site.cause(CauseKind::Shadows, "cause.shadows")),
        Trap::SelfAssigned => Some(site.cause(CauseKind::SelfAssigned, "cause.self-assigned")),
        _ => None,
    };
    facts.sprung(|_| true).filter_map(cause).collect()
}
