//! One submission, from source to report.
//!
//! `session` builds the file, `stages` lists what it then goes through, and `grader` puts the result
//! into words and keeps it. The commands that want more than a report have a file each.

mod address;
mod answers;
mod causes;
pub mod checklist;
mod coverage;
mod custom_run;
mod cut;
mod diagnostic;
mod elsewhere;
mod fixed_n;
mod grader;
mod hidden;
mod hidden_runs;
mod hints;
mod lit_line;
mod long_values;
mod method;
mod observing;
mod repair;
mod retries;
mod session;
mod snapshots;
mod stages;
mod stories;
#[cfg(test)]
mod tests;
mod trace;
mod warnings;
mod workload;

pub use grader::{Assessment, Depth, Grader};
pub use stages::Observed;
#[cfg(test)]
pub use {session::Session, warnings::of as warnings_of};
