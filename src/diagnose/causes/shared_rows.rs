//! A grid whose rows are all one list, as `[[0] * n] * n` makes.
//!
//! ```toml
//! file = "exercises/ex1/bugs/shared-rows.py"
//! code = "attacks ="
//! says = "This builds `attacks`, and all its rows turn out to be one and the same list."
//! ```

use crate::diagnose::facts::Facts;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trace::{Role, TracePoint};

pub fn detect(facts: &Facts) -> Option<Cause> {
    let timeline = &facts.timeline;
    let (grid, used) = timeline.shared_rows()?;
    let is_its = |point: &TracePoint| point.list == grid.list;
    let later = used..timeline.all().end;
    timeline
        .first(later.clone(), |point| is_its(point) && point.is_in_grid() && point.is_mark())?;
    timeline.first(later, |point| is_its(point) && point.is_in_grid() && point.is_read())?;

    let builds = |point: &TracePoint| {
        point.is_write() || matches!(point.role, Role::Push | Role::Mark { .. })
    };
    let built = timeline.last(0..used, |point| is_its(point) && builds(point))?;
    Some(
        facts
            .cause(built, CauseKind::SharedRows, "cause.shared-rows")
            .name(&timeline.point(built).name),
    )
}
