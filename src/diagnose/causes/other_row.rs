//! A piece that is written to another row than the one after the last piece's.

use crate::diagnose::facts::{Facts, Fault, Misread};
use crate::model::cause::{Bearing, Cause, Finding};

pub fn detect(facts: &Facts) -> Option<Cause> {
    let Fault::Misread(misread) = &facts.fault else { return None };
    Some(match *misread {
        Misread::Index { write, from, to } => {
            facts.cause(write, Bearing::Decision, Finding::OtherRow { from, to })
        }
        Misread::UnpairedPop { pop } => {
            let list = facts.timeline.point(pop).name.clone();
            facts.cause(pop, Bearing::Fault, Finding::UnpairedPop { list })
        }
    })
}
