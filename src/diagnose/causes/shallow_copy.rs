//! A copy of a grid that shares its rows with the original, and is then marked.
//!
//! ```toml
//! file = "tests/corpus/varied/wrong/grid-slice-copy_ex1.py"
//! code = "grid[:]"
//! says = "This copies only the outside of `grid`, so the copy shares its rows with the original."
//! ```

use crate::diagnose::facts::{At, Facts};
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trap::{Trap, TrapSite};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let timeline = &facts.timeline;
    // A row that is replaced is the copy's own, and marks that are undone do no harm.
    let is_shared = |mark: &At| timeline.point(*mark).is_in_grid() && !facts.undoes(*mark);
    let is_marked = |(site, copied): &(&TrapSite, At)| {
        let later = *copied..timeline.all().end;
        let marks = timeline.each(later, |point| point.is_mark() && point.list == site.list);
        !marks.is_empty() && marks.iter().all(is_shared)
    };
    let sites = facts.sprung(|trap| matches!(trap, Trap::ShallowCopy)).filter(is_marked);
    sites.map(|(site, _)| site.cause(CauseKind::ShallowCopy, "cause.shallow-copy")).collect()
}
