//! The values that the stages hand to one another: answers, steps, observations and reports.

pub mod answer;
pub mod breach;
pub mod cause;
pub mod cause_kind;
pub mod checklist;
pub mod comparison;
pub mod coverage;
pub mod custom_run;
pub mod failure;
pub mod hint;
pub mod kind;
pub mod observation;
pub mod outline;
pub mod part;
pub mod probe;
pub mod quote;
pub mod remark;
pub mod repair;
pub mod report;
pub mod rules_cache;
pub mod ruling;
pub mod steps;
pub mod story;
pub mod trace;
pub mod trap;
pub mod warning;
