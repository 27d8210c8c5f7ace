//! A copy of a grid that shares its rows with the original, and is then marked.

use crate::diagnose::facts::Facts;
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trap::{Trap, TrapSite};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let sites = facts.traps.iter().filter(|site| matches!(site.trap, Trap::ShallowCopy));
    sites.filter_map(|site| marked(facts, site)).collect()
}

fn marked(facts: &Facts, site: &TrapSite) -> Option<Cause> {
    let timeline = &facts.timeline;
    let later = facts.sprung(site)?..timeline.all().end;
    let marks = timeline.each(later, |point| point.is_mark() && point.list == site.list);
    let is_shared = |mark: &usize| {
        timeline.point(*mark).is_in_grid()
            && facts.owner(*mark).is_none_or(|owner| !facts.is_undo(owner, *mark))
    };
    // A row that is replaced is the copy's own, and marks that are undone do no harm.
    let finding = Finding::ShallowCopy { grid: site.name.clone() };
    (!marks.is_empty() && marks.iter().all(is_shared))
        .then(|| Cause::new(finding, Bearing::Root, &site.at))
}
