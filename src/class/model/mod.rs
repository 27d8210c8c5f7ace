//! The plain values that every stage passes on.

pub mod claim;
pub mod heading;
pub mod identity;
pub mod moment;
pub mod points;
pub mod review;
pub mod team_name;
pub mod worded;

/// Where the names of a class disagree on how they are made, what more than half of them say holds.
pub fn is_majority(count: usize, all: usize) -> bool {
    count * 2 > all
}
