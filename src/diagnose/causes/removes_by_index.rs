//! An item is taken out at the index that is its value, and taking out the last one was seen to help.
//!
//! ```toml
//! file = "tests/corpus/varied/wrong/pop-by-column_ex2.py"
//! code = "pop("
//! says = "This takes out the item at that index, and not the item with that value."
//! ```

use crate::diagnose::facts::Facts;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::repair::Genre;
use crate::model::trap::{Trap, TrapSite};

pub fn detect(facts: &Facts) -> Option<Cause> {
    let has_helped =
        |site: &&TrapSite| facts.helped(Genre::Popped).any(|edit| edit.at.covers(&site.at));
    let mut sites = facts.traps.iter().filter(|site| matches!(site.trap, Trap::RemovesByIndex));
    Some(sites.find(has_helped)?.cause(CauseKind::RemovesByIndex, "cause.removes-by-index"))
}
