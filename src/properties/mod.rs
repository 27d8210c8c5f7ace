//! Seeded properties and worked examples that span several layers.

mod judging;
mod reading;
mod wording;
