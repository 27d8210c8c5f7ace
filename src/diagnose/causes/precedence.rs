//! Operators that bind in another way than they seem to, where grouping them so was seen to help.
//!
//! ```toml
//! file = "exercises/ex2/bugs/operator-precedence.py"
//! code = "col | abs"
//! says = "These operators are not grouped as they seem to be."
//! ```

use crate::diagnose::facts::Facts;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::repair::Genre;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let edit = facts.helped(Genre::Bracketed).next()?;
    Some(Cause::new(CauseKind::Precedence, "cause.precedence", &edit.at))
}
