//! The plain values that every stage passes on.

pub mod claim;
pub mod identity;
pub mod moment;
pub mod points;
pub mod review;
