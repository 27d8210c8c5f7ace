//! A loop's variable belongs to no one call, and a deeper call turns it while an outer one needs it.
//!
//! ```toml
//! file = "exercises/ex1/bugs/shared-loop-variable.py"
//! code = "col"
//! says = "Every call shares the one `col`, so a deeper call moves this loop on."
//! ```

use crate::diagnose::facts::{At, Facts};
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trace::TracePoint;
use crate::model::trap::{Trap, TrapSite};

pub fn detect(facts: &Facts) -> Option<Cause> {
    let timeline = &facts.timeline;
    let runs_within_itself = |(site, _): &(&TrapSite, At)| {
        let is_its =
            |point: &TracePoint| point.is_turn() && point.name == site.name && !point.is_local;
        let turns = timeline.each(timeline.all(), is_its);
        turns.windows(2).any(|pair| timeline.opened_by(pair[0]).contains(&pair[1]))
    };
    let (site, _) =
        facts.sprung(|trap| matches!(trap, Trap::SharedLoopVariable)).find(runs_within_itself)?;
    Some(site.cause(CauseKind::SharedLoopVariable, "cause.shared-loop-variable"))
}
