//! The values that the stages hand to one another: answers, steps, observations and reports.

pub mod answer;
pub mod book;
pub mod cause;
pub mod cause_kind;
pub mod closeup;
pub mod failure;
pub mod hint;
pub mod kind;
pub mod observation;
pub mod outing;
pub mod outline;
pub mod part;
pub mod probe;
pub mod remark;
pub mod report;
pub mod ruling;
pub mod story;
pub mod survey;
pub mod trace;
pub mod trap;
