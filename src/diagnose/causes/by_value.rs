//! An argument of which the callee changes only a copy, while the caller waits for the change.

use crate::diagnose::facts::Facts;
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trap::Trap;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let mut causes = Vec::new();
    for site in facts.traps.iter().filter(|site| matches!(site.trap, Trap::ByValue)) {
        if facts.sprung(site).is_some() {
            let finding = Finding::ByValue { name: site.name.clone() };
            causes.push(Cause::new(finding, Bearing::Root, &site.at));
        }
    }
    causes
}
