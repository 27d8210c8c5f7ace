//! From each student's files to their marks.

mod accounting;
pub mod changes;
pub mod choice;
mod copies;
pub mod marking;
pub mod overview;
pub mod proof;
pub mod reckoning;
pub mod row;
pub mod unsettled;
pub mod worksheet;
