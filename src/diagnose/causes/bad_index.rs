//! An index that is out of bounds, and the list that was made too short for it.
//!
//! ```toml
//! file = "exercises/ex1/bugs/index-out-of-bounds.py"
//! code = "[False] * n"
//! says = "This makes `d2` with length 3, which is too short for index 3."
//! ```
//!
//! ```toml
//! file = "tests/corpus/reported/wrong/one-based-crash_ex1.c"
//! code = "[c - d]"
//! says = "This uses index -1, and the length is 12."
//! ```

use itertools::Itertools;

use crate::diagnose::facts::{At, Facts};
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trace::{Role, TracePoint};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let Some((item, index, length)) = facts.bad_item() else { return Vec::new() };
    let (is_diagonal, size) = (is_diagonal(facts, item), facts.size() as i32);
    let kind = if is_diagonal { CauseKind::BadDiagonal } else { CauseKind::BadIndex };
    let mut causes = vec![facts.cause(item, kind, "cause.bad-index")];
    // A board's diagonals are numbered up to twice its side.
    let is_on_board = if is_diagonal { index < 2 * size } else { length < size };
    if index >= length && facts.is_by_rows() && is_on_board {
        let short = |made: &TracePoint| {
            Cause::new(CauseKind::MakesList, "cause.short-list", &made.shown).name(&made.name)
        };
        causes.extend(maker(facts, item).map(short));
    }
    causes.into_iter().map(|cause| cause.number("index", index).number("length", length)).collect()
}

/// The statement that made the list of which `item` is read or written.
fn maker<'a>(facts: &Facts<'a>, item: At) -> Option<&'a TracePoint> {
    let (timeline, list) = (&facts.timeline, &facts.timeline.point(item).list);
    if let Some(write) = timeline.last(0..item, |point| point.replaces() && point.list == *list) {
        return Some(timeline.point(write));
    }
    let declares =
        |point: &&TracePoint| matches!(point.role, Role::Declared) && point.list == *list;
    timeline.points.iter().filter(declares).exactly_one().ok()
}

/// Whether an index is made of the column and another variable.
fn is_diagonal(facts: &Facts, item: At) -> bool {
    let timeline = &facts.timeline;
    let Some(attempt) = facts.owner(item) else { return false };
    let made = timeline.point(timeline.feeder(item, attempt.events.start).unwrap_or(item));
    let column = &timeline.point(attempt.events.start).name;
    let is_flat =
        !timeline.point(item).is_in_grid() && !matches!(timeline.point(item).role, Role::Row);
    is_flat
        && facts.is_by_rows()
        && facts.rules.all().len() > 1
        && made.reads(column)
        && made.reads.iter().any(|name| name != column)
}
