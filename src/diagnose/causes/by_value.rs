//! A function changes its copy of an argument, and the caller reads the original.
//!
//! ```toml
//! file = "exercises/ex1/bugs/passed-by-value.py"
//! code = "total"
//! says = "The function changes only its own copy of `total`, so its caller sees no change."
//! ```

use crate::diagnose::facts::Facts;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trap::Trap;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let sites = facts.sprung(|trap| matches!(trap, Trap::ByValue));
    sites.map(|(site, _)| site.cause(CauseKind::ByValue, "cause.by-value")).collect()
}
