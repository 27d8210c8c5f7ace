//! A compiler's warning, unless the trace shows that its line never ran. The C++ build also gives a
//! cause of its own, for a value that was never set.
//!
//! ```toml
//! file = "tests/corpus/reported/wrong/pointer-moves_ex3.c"
//! code = "*cnt++"
//! says = "This moves the pointer, and leaves the number that it points to as it was."
//! ```
//!
//! ```toml
//! file = "tests/corpus/reported/wrong/uninitialised_ex1.cpp"
//! code = "int"
//! says = "This has no first value, and the result depends on what it happens to hold."
//! ```

use crate::diagnose::facts::Facts;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trace::{Role, TracePoint};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let timeline = &facts.timeline;
    let may_have_run = |line: u32| {
        let is_there =
            |point: &TracePoint| point.line() == line && !matches!(point.role, Role::Declared);
        !timeline.has(is_there) || timeline.first(timeline.all(), is_there).is_some()
    };
    let warnings = facts.warnings.iter().filter(|warning| may_have_run(warning.at.place.line));
    warnings.map(|warning| Cause::new(CauseKind::Warning, warning.key, &warning.at)).collect()
}
