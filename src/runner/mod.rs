//! Runs a built submission on cases, and reads what comes back. It knows what a harness is told and
//! what it writes, and nothing of how it is started.

mod cases;
mod mutant_runs;
mod rules;
mod values;
mod verdict;
mod wire;

pub use cases::{EntryMode, Runner, Start};
pub use mutant_runs::{MutantRuns, NO_MUTANT};
pub use rules::consult;
