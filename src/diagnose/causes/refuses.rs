//! The test that refused a safe square.
//!
//! ```toml
//! file = "tests/corpus/varied/wrong/or-chain_ex1.py"
//! code = "row + col"
//! says = "This test refuses 1,2, which is allowed (row = 1, col = 2)."
//! ```

use crate::diagnose::facts::{Facts, Fault};
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let Fault::Refused(refused) = &facts.fault else { return None };
    Some(facts.cause(refused.test, CauseKind::Refuses, "cause.refuses").square(refused.square))
}
