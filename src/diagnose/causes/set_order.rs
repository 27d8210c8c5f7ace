//! An answer with the right items in the wrong order, which is read out of a set.

use itertools::Itertools;

use crate::diagnose::facts::{Facts, Fault};
use crate::model::answer::Answer;
use crate::model::cause::{Cause, Finding};
use crate::model::trap::{Trap, TrapSite};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let (Answer::List(wanted), Some(Answer::List(given))) =
        (&facts.judged.case.answer, facts.judged.seen.answer())
    else {
        return Vec::new();
    };
    let sorted = |items: &Vec<i64>| items.iter().copied().sorted().collect_vec();
    if !matches!(facts.fault, Fault::Answer) || sorted(wanted) != sorted(given) {
        return Vec::new();
    }
    let is_filled = |site: &TrapSite| {
        facts.timeline.has(|point| point.is_mark() && point.in_search && point.list == site.list)
    };
    facts.sprung_traps(|site, _| {
        let is_read_out = matches!(site.trap, Trap::SetOrder) && is_filled(site);
        is_read_out.then(|| Finding::SetOrder { set: site.name.clone() })
    })
}
