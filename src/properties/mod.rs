//! Seeded properties that span several layers.

mod judging;
mod reading;
