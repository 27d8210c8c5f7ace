//! The fallback for systems other than Linux: a clean environment, and limits on time, on output
//! and, on Windows, on memory. It protects from accidents, not from malice.

use std::time::{Duration, Instant};

use super::job::{End, Job, Outcome, Policy, Resource, Streams};
#[cfg(unix)]
use super::unix::Family;
#[cfg(windows)]
use super::windows::Family;
use crate::support::error::{Error, Result};
use crate::support::interrupt;

/// The standard library cannot wait for a child with a deadline.
const POLL: Duration = Duration::from_millis(2);

pub fn run(job: &Job) -> Result<Outcome> {
    let channel = tempfile::NamedTempFile::new().map_err(Error::host)?;
    let streams =
        channel.reopen().and_then(|file| Streams::new(&job.stdin, file, tempfile::tempfile));
    let streams = streams.map_err(Error::host)?;

    let mut command = job.command(&streams, channel.path()).map_err(Error::host)?;
    let mut family = Family::start(&mut command, &job.policy).map_err(Error::host)?;
    let end = watch(&mut family, &job.policy, &streams)?;
    Ok(Outcome { end, streams })
}

/// Waits until the job ends or passes a limit.
fn watch(family: &mut Family, policy: &Policy, streams: &Streams) -> Result<End> {
    let started = Instant::now();
    loop {
        let status = family.head.try_wait().map_err(Error::host)?;
        interrupt::check()?;
        if streams.longest() >= policy.output_bytes {
            return Ok(End::Exceeded(Resource::Output));
        }
        if let Some(status) = status {
            return Ok(status.into());
        }
        if let Some(resource) = family.exceeded(policy) {
            return Ok(End::Exceeded(resource));
        }
        if started.elapsed() >= policy.wall {
            return Ok(End::Exceeded(Resource::Wall));
        }
        std::thread::sleep(POLL);
    }
}
