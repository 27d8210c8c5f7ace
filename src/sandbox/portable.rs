//! The fallback for systems other than Linux: time and output limits and a clean environment.
//! It protects from accidents, not from malice.

use std::time::{Duration, Instant};

use super::job::{End, Job, Outcome, Resource, Streams};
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
    // Windows programs, and its linker above all, do not start without these.
    for name in ["SystemRoot", "ProgramFiles", "ProgramFiles(x86)", "ProgramData", "LIB"] {
        command.envs(std::env::var_os(name).filter(|_| cfg!(windows)).map(|value| (name, value)));
    }
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut child = command.spawn().map_err(Error::host)?;

    let started = Instant::now();
    let end = loop {
        let status = child.try_wait().map_err(Error::host);
        match interrupt::check().and(status) {
            Err(error) => break Err(error),
            _ if streams.longest() >= job.policy.output_bytes => {
                break Ok(End::Exceeded(Resource::Output));
            }
            Ok(Some(status)) => break Ok(status.into()),
            _ if started.elapsed() >= job.policy.wall => break Ok(End::Exceeded(Resource::Wall)),
            Ok(None) => std::thread::sleep(POLL),
        }
    };
    if matches!(child.try_wait(), Ok(None)) {
        // The child is not yet reaped, so the group is its own.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&child),
            rustix::process::Signal::KILL,
        );
        let _ = child.kill();
        let _ = child.wait();
    }
    Ok(Outcome { end: end?, streams })
}
