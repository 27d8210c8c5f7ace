//! The result of `append` or the like is used, and the program then crashes.
//!
//! ```toml
//! file = "tests/corpus/varied/wrong/append-as-argument_ex1.py"
//! code = "queens.append(col)"
//! says = "This call changes `queens` itself and gives `None`, which is then used."
//! ```

use crate::diagnose::facts::Facts;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trap::Trap;

pub fn detect(facts: &Facts) -> Option<Cause> {
    facts.judged.seen.crash()?;
    let (site, _) = facts.sprung(|trap| matches!(trap, Trap::NoResult)).next()?;
    Some(site.cause(CauseKind::NoResult, "cause.no-result"))
}
