//! Two variables have one name. One of them is written, and the other is read.
//!
//! ```toml
//! file = "tests/corpus/reported/wrong/shadow_count_ex3.py"
//! code = "count = 0"
//! says = "This makes a new `count`, which is not the `count` outside."
//! ```

use crate::diagnose::facts::Facts;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trap::Trap;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    // Where it crashes for lack of a declaration, the crash says that better.
    if facts.judged.seen.crash().is_some_and(|crash| crash.advice.is_some()) {
        return Vec::new();
    }
    let sites = facts.sprung(|trap| matches!(trap, Trap::Shadows));
    sites.map(|(site, _)| site.cause(CauseKind::Shadows, "cause.shadows")).collect()
}
