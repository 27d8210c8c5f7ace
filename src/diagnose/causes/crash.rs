//! The line at which the program crashed.
//!
//! ```toml
//! file = "tests/corpus/reported/wrong/check_crashes_ex1.py"
//! code = "missing_name"
//! says = "The program crashes here."
//! ```
//!
//! ```toml
//! file = "exercises/ex1/bugs/runaway-recursion.rs"
//! code = "count(row, board)"
//! says = "This call goes deeper and deeper, until the stack is full."
//! ```

use crate::diagnose::facts::Facts;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::failure::Advice;
use crate::model::observation::CrashKind;
use crate::model::quote::Quote;
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let (timeline, crash) = (&facts.timeline, facts.judged.seen.crash()?);
    if crash.kind == CrashKind::Recursion {
        let call = timeline.last(timeline.all(), TracePoint::recurses)?;
        return Some(facts.cause(call, CauseKind::Endless, "cause.endless-recursion"));
    }
    if facts.bad_item().is_some() {
        return None;
    }
    let line = *crash.lines.last()?;
    let is_undeclared = matches!(crash.advice, Some(Advice::Declare(_)));
    let kind = if is_undeclared { CauseKind::Undeclared } else { CauseKind::Crashes };
    Some(Cause::new(kind, "cause.crashes", &Quote::line(line)))
}
