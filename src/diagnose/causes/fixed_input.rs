//! The number that stands in for the input.
//!
//! ```toml
//! file = "tests/solvers/faulty/fixed-n_ex1.py"
//! code = "8"
//! says = "This is 8 whatever the input, so it cannot stand for n."
//! ```

use crate::diagnose::facts::Facts;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::observation::Oddity;
use crate::model::trace::{CallKind, Origin, Role, TracePoint};
use crate::model::trap::{Trap, TrapSite};

/// Nobody fixes a smaller n than this, so a smaller number is something else.
const SMALLEST_FIXED: i32 = 4;

pub fn detect(facts: &Facts) -> Option<Cause> {
    if facts.judgement.oddity != Some(Oddity::FixedInput) {
        return None;
    }
    let timeline = &facts.timeline;
    let is_constant = |point: &TracePoint| match point.role {
        Role::Argument { kind, .. } => kind == CallKind::Starts && point.reads.is_empty(),
        _ => point.replaces() && point.writes_from(Origin::Constant),
    };
    let size = |at| {
        let value = timeline.number(at).filter(|value| *value >= SMALLEST_FIXED)?;
        Some(facts.cause(at, CauseKind::FixedInput, "cause.fixed-input").number("value", value))
    };
    let mut constants = timeline.each(timeline.all(), is_constant).into_iter();
    constants.find_map(size).or_else(|| constant(facts.traps))
}

/// Of several constants, the others are sizes with room to spare.
fn constant(sites: &[TrapSite]) -> Option<Cause> {
    let sizes = sites.iter().filter_map(|site| match site.trap {
        Trap::NamedNumber(value) if value >= SMALLEST_FIXED => Some((value, site)),
        _ => None,
    });
    let (value, site) = sizes.min_by_key(|(value, _)| *value)?;
    Some(site.cause(CauseKind::FixedInput, "cause.fixed-input").number("value", value))
}
