//! A copy of a grid that shares its rows with the original, and is then marked.

use crate::diagnose::facts::{At, Facts};
use crate::model::cause::{Cause, Finding};
use crate::model::trap::Trap;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let timeline = &facts.timeline;
    // A row that is replaced is the copy's own, and marks that are undone do no harm.
    let is_shared = |mark: &At| timeline.point(*mark).is_in_grid() && !facts.undoes(*mark);
    facts.sprung_traps(|site, copied| {
        let Trap::ShallowCopy = site.trap else { return None };
        let later = copied..timeline.all().end;
        let marks = timeline.each(later, |point| point.is_mark() && point.list == site.list);
        (!marks.is_empty() && marks.iter().all(is_shared))
            .then(|| Finding::ShallowCopy { grid: site.name.clone() })
    })
}
