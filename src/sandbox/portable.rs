//! The fallback for systems other than Linux: a clean environment, and limits on time, on output
//! and, on Windows, on memory. It protects from accidents, not from malice.

use std::time::{Duration, Instant};

use super::job::{End, Job, Outcome, Policy, Stop, Streams};
#[cfg(unix)]
use super::unix::Family;
#[cfg(windows)]
use super::windows::Family;
use crate::support::error::{Error, Result};
use crate::support::{clock, interrupt};

/// The standard library cannot wait for a child with a deadline.
const POLL: Duration = Duration::from_millis(2);
/// How often the load on the host is measured, and for how long.
const LOOK: Duration = Duration::from_secs(1);
const SAMPLE: Duration = Duration::from_millis(100);

pub fn run(job: &Job) -> Result<Outcome> {
    let channel = tempfile::NamedTempFile::new().map_err(Error::host)?;
    let streams =
        channel.reopen().and_then(|file| Streams::new(&job.stdin, file, tempfile::tempfile));
    let streams = streams.map_err(Error::host)?;

    let mut command = job.command(&streams, channel.path()).map_err(Error::host)?;
    let mut family = Family::start(&mut command, &job.policy).map_err(Error::host)?;
    let started = Instant::now();
    let end = watch(&mut family, &job.policy, &streams)?;
    Ok(Outcome { end, time: started.elapsed(), streams })
}

/// Waits until the job ends or passes a limit.
fn watch(family: &mut Family, policy: &Policy, streams: &Streams) -> Result<End> {
    let (mut looked, mut charged) = (Instant::now(), Duration::ZERO);
    loop {
        let status = family.head.try_wait().map_err(Error::host)?;
        interrupt::check()?;
        if streams.longest() >= policy.output_bytes {
            return Ok(End::Exceeded(Stop::Output));
        }
        if let Some(status) = status {
            return Ok(status.into());
        }
        if let Some(stop) = family.exceeded(policy) {
            return Ok(End::Exceeded(stop));
        }
        if charged >= policy.wall {
            return Ok(End::Exceeded(Stop::Wall));
        }
        if looked.elapsed() >= LOOK {
            let share = share_of_a_core();
            charged += looked.elapsed().mul_f64(share);
            looked = Instant::now();
        }
        std::thread::sleep(POLL);
    }
}

/// How much of a core a thread gets just now. These systems do not tell a job that sleeps from one
/// that waits its turn, so its clock is slowed by as much as the host is busy.
fn share_of_a_core() -> f64 {
    let (started, before) = (Instant::now(), clock::thread_time());
    while started.elapsed() < SAMPLE {}
    (clock::thread_time() - before).div_duration_f64(started.elapsed()).min(1.0)
}
