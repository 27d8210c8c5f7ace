//! The values that the stages hand to one another: answers, steps, observations and reports.

pub mod answer;
pub mod failure;
pub mod observation;
pub mod outline;
pub mod probe;
pub mod report;
pub mod trace;
