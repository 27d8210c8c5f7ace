//! A count that is replaced, where adding to it was seen to help.
//!
//! ```toml
//! file = "exercises/ex1/bugs/overwritten-count.py"
//! code = "total ="
//! says = "This replaces the count so far, so what was counted before is lost."
//! ```

use crate::diagnose::facts::Facts;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::repair::{Genre, Mutant};
use crate::model::trace::Origin;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let timeline = &facts.timeline;
    let is_count = |edit: &&Mutant| {
        timeline.has(|write| {
            write.replaces()
                && edit.at.covers(&write.shown)
                && (write.writes_from(Origin::Search) || (write.in_search && facts.is_tally(write)))
        })
    };
    let edit = facts.helped(Genre::Accumulated).find(is_count)?;
    Some(Cause::new(CauseKind::Overwritten, "cause.overwritten", &edit.at))
}
