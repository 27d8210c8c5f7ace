//! The plain values that every stage passes on.

pub mod claim;
pub mod heading;
pub mod identity;
pub mod moment;
pub mod points;
pub mod review;
pub mod team_name;
pub mod worded;
