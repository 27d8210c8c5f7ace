//! What a coverage run records: which points of its code a run passed, and no value at all.

use std::collections::BTreeMap;

/// A block of compiled code, or a statement. Its number means nothing, and is the same in every
/// run of one build.
pub type CoveragePoint = u64;

/// The coverage of one case.
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    pub tallies: BTreeMap<CoveragePoint, Tally>,
    /// Each passage of the points that were asked for, in order.
    pub hits: Vec<Hit>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub count: u64,
    /// How many passages, of any point, came before this one's last.
    pub last: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub thread: u32,
    pub point: CoveragePoint,
}

impl Coverage {
    pub fn of(&self, point: CoveragePoint) -> Tally {
        self.tallies.get(&point).copied().unwrap_or_default()
    }

    /// How often the busiest point was passed.
    pub fn work(&self) -> u64 {
        self.tallies.values().map(|tally| tally.count).max().unwrap_or(0)
    }
}
