//! An edit that does not mend the file, but brings its cases much closer to right, and makes none worse.
//!
//! ```toml
//! file = "tests/corpus/draw3/wrong/lone-zero-and-two-digits_addresses.py"
//! code = "pos + 3"
//! says = "A small change here was tried: some cases came closer to being right, and none got worse. It was not enough to pass, so more has to change, here or on another line."
//! ```

use crate::diagnose::facts::Facts;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let edit = facts.repairs.improvement.as_ref()?;
    Some(Cause::new(CauseKind::Improves, "cause.improves", &edit.at))
}
