//! An answer with the right items in the wrong order, which is read out of a set.
//!
//! ```toml
//! file = "exercises/ex2/bugs/set-order.py"
//! code = "taken"
//! says = "This reads out the set `taken`, and a set does not keep the order of adding."
//! ```

use itertools::Itertools;

use crate::diagnose::facts::{Facts, Fault};
use crate::model::answer::Answer;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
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
    let sites =
        facts.sprung(|trap| matches!(trap, Trap::SetOrder)).filter(|(site, _)| is_filled(site));
    sites.map(|(site, _)| site.cause(CauseKind::SetOrder, "cause.set-order")).collect()
}
