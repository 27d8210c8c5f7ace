//! An answer with the right items in the wrong order, which is read out of a set.

use crate::diagnose::facts::{Facts, Fault};
use crate::model::answer::Answer;
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trap::{Trap, TrapSite};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let (Answer::List(wanted), Some(Answer::List(given))) =
        (&facts.judged.case.answer, facts.judged.seen.answer())
    else {
        return Vec::new();
    };
    let sorted = |items: &Vec<i64>| {
        let mut items = items.clone();
        items.sort_unstable();
        items
    };
    if !matches!(facts.fault, Fault::Answer) || sorted(wanted) != sorted(given) {
        return Vec::new();
    }
    let is_filled = |site: &TrapSite| {
        facts.timeline.has(|point| point.is_mark() && point.in_search && point.list == site.list)
    };
    let sites = facts.traps.iter().filter(|site| matches!(site.trap, Trap::SetOrder));
    let cause = |site: &TrapSite| {
        Cause::new(Finding::SetOrder { set: site.name.clone() }, Bearing::Root, &site.at)
    };
    sites.filter(|site| is_filled(site) && facts.sprung(site).is_some()).map(cause).collect()
}
