//! A piece that is written to another row than the one after the last piece's.

use crate::diagnose::facts::{Facts, Fault, Misread};
use crate::model::cause::{Bearing, Cause, Finding};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    match facts.fault {
        Fault::Misread(Misread::Index { write, from, to }) => {
            vec![facts.cause(write, Bearing::Decision, Finding::OtherRow { from, to })]
        }
        Fault::Misread(Misread::UnpairedPop { pop }) => {
            let list = facts.timeline.point(pop).name.clone();
            vec![facts.cause(pop, Bearing::Fault, Finding::UnpairedPop { list })]
        }
        _ => Vec::new(),
    }
}
