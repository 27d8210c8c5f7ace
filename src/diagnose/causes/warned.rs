//! A compiler's warning, unless the trace shows that its line never ran.
//!
//! ```toml
//! file = "tests/corpus/reported/wrong/pointer-moves_ex3.c"
//! code = "*cnt++"
//! says = "TODO"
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
