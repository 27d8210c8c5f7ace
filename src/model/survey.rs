//! What a survey records: which points of its code a run passed, and no value at all.

use std::collections::BTreeMap;

/// A block of compiled code, or a statement. Its number means nothing, and is the same in every
/// run of one build.
pub type Point = u64;

/// The survey of one case.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub tallies: BTreeMap<Point, Tally>,
    /// Each passage of the points that were asked for, in order.
    pub passages: Vec<Passage>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub count: u64,
    /// How many passages, of any point, came before this one's last.
    pub last: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Passage {
    pub thread: u32,
    pub point: Point,
}

impl Survey {
    pub fn of(&self, point: Point) -> Tally {
        self.tallies.get(&point).copied().unwrap_or_default()
    }

    /// How often the busiest point was passed.
    pub fn work(&self) -> u64 {
        self.tallies.values().map(|tally| tally.count).max().unwrap_or(0)
    }
}
