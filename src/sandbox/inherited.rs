//! The limits that the grader itself was started under, which no job can rise above.

use rustix::process::{Resource, getrlimit};

use super::job::{End, Outcome, Policy};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};

/// What a runtime may reserve beyond the memory that it uses.
const RESERVE_BYTES: u64 = 1 << 30;

/// Fails if the job ended badly under a limit that is tighter than its policy's.
pub fn check(policy: &Policy, outcome: &Outcome) -> Result<()> {
    let hard = |resource| getrlimit(resource).maximum.unwrap_or(u64::MAX);
    let has_failed = outcome.end != End::Exited(0);
    let was_ended = !matches!(outcome.end, End::Exited(_));
    let is_cut = outcome.streams.longest() >= hard(Resource::Fsize);
    let limits = [
        ("-f", Resource::Fsize, policy.output_bytes, has_failed || is_cut),
        ("-t", Resource::Cpu, policy.cpu_seconds, was_ended),
        ("-v", Resource::As, policy.memory_bytes + RESERVE_BYTES, has_failed),
        ("-d", Resource::Data, policy.memory_bytes, has_failed),
        ("-s", Resource::Stack, policy.stack_bytes, has_failed),
    ];
    match limits.iter().find(|(_, resource, needed, is_met)| *is_met && hard(*resource) < *needed) {
        Some((flag, ..)) => Err(Error::Host(msg!("error.ulimit", flag = flag))),
        None => Ok(()),
    }
}
