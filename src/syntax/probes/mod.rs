//! Where probes go, so that a search can be watched with no call added by its author.
//!
//! Nothing is decided here. Whatever might be the search gets a probe, with whatever integers
//! might be its column, and `observe` finds out from the run which of them were.

mod candidates;
mod handled;
mod indices;
mod search;
mod snapshots;
mod trace;
mod traits;
mod writer;

pub use indices::Indexing;
pub use search::{Sought, search};
pub use snapshots::{SnapshotProbes, Watched, snapshots};
pub use trace::{TraceProbes, trace};
pub use writer::{CutWriter, Depth, ProbeWriter, Record, Value};

use super::Edits;
use crate::model::probe::Site;

/// The probes of one file.
#[derive(Debug, Default)]
pub struct Probes {
    pub sites: Vec<Site>,
    /// Ways to put them in, of which the first that builds is used. A later one records less.
    pub variants: Vec<Edits>,
}
