//! The values that the stages hand to one another: answers, steps, observations and reports.

pub mod answer;
pub mod book;
pub mod cause;
pub mod cause_kind;
pub mod closeup;
pub mod failure;
pub mod kind;
pub mod observation;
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
