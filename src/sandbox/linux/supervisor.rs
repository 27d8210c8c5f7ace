//! Starts a job confined, watches what rlimits cannot, and leaves no process behind.

use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ExitStatus};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{MemfdFlags, OFlags, fcntl_setfl, memfd_create};
use rustix::process::{Pid, PidfdFlags, Signal, WaitId, WaitIdOptions};

use super::confine::Confinement;
use super::usage::{self, Stopwatch};
use crate::model::report::Protections;
use crate::sandbox::job::{End, Job, Outcome, Policy, Stop, Streams};
use crate::support::error::{Error, Result};
use crate::support::interrupt;

/// The end of a job wakes the supervisor at once. Memory and threads raise no event without
/// cgroups, so they are read this often.
const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };
/// Kernels before 5.3 have no handle to wait on, so the supervisor sleeps this long at a time.
const NAP: Duration = Duration::from_millis(2);

pub fn run(job: &Job, protections: Protections) -> Result<Outcome> {
    let streams = memory_file().and_then(|channel| Streams::new(&job.stdin, channel, memory_file));
    let streams = streams.map_err(Error::host)?;
    // The parent-death signal follows the thread that spawns, so this thread also waits.
    let mut child = spawn(job, protections, &streams)
        .map_err(|cause| Error::Launch(format!("{}: {cause}", job.program.display())))?;
    let pid = Pid::from_child(&child);
    let handle = rustix::process::pidfd_open(pid, PidfdFlags::empty()).ok();
    supervise(pid, handle.as_ref(), &job.policy, streams, || {
        // The group is gone already if the job ended and started nothing.
        let _ = rustix::process::kill_process_group(pid, Signal::KILL);
        child.wait()
    })
}

/// Watches a process to its end, or to a limit. `stop` then kills and reaps it.
pub fn supervise(
    pid: Pid,
    handle: Option<&OwnedFd>,
    policy: &Policy,
    streams: Streams,
    stop: impl FnOnce() -> io::Result<ExitStatus>,
) -> Result<Outcome> {
    let exceeded = watch(pid, handle, policy, &streams);
    let time = usage::cpu_time(pid);
    let status = stop().map_err(Error::host)?;

    let end = match exceeded? {
        Some(stop) => End::Exceeded(stop),
        None if streams.longest() >= policy.output_bytes => End::Exceeded(Stop::Output),
        // A job that ignores SIGXCPU is killed at the hard limit.
        None if status.signal().is_some() && time.as_secs() >= policy.cpu_seconds => {
            End::Exceeded(Stop::Cpu)
        }
        None => status.into(),
    };
    Ok(Outcome { end, time, streams })
}

/// Every write goes to its end. Some kernels do not lock such a file's offset, and threads that
/// went by the offset would write over each other.
pub fn memory_file() -> io::Result<File> {
    let file = memfd_create("grade", MemfdFlags::CLOEXEC)?;
    fcntl_setfl(&file, OFlags::APPEND)?;
    Ok(file.into())
}

pub fn spawn(
    job: &Job,
    protections: Protections,
    streams: &Streams,
) -> std::result::Result<Child, Box<dyn std::error::Error>> {
    let channel = streams.channel.as_raw_fd();
    let mut confinement = Confinement::prepare(&job.policy, protections, channel)?;
    let mut command = job.command(streams, channel.to_string())?;
    // SAFETY: `enter` makes only system calls. It allocates nothing and takes no lock.
    unsafe { command.pre_exec(move || confinement.enter()) };
    Ok(command.spawn()?)
}

/// Waits until the job ends or passes a limit. It is not reaped, so its id stays its own.
fn watch(
    pid: Pid,
    handle: Option<&OwnedFd>,
    policy: &Policy,
    streams: &Streams,
) -> Result<Option<Stop>> {
    let mut stopwatch = Stopwatch::start(pid);
    loop {
        let has_ended = match handle {
            Some(handle) => poll(&mut [PollFd::new(handle, PollFlags::IN)], Some(&TICK)) == Ok(1),
            None => has_ended_after_nap(pid),
        };
        interrupt::check()?;
        if has_ended {
            return Ok(None);
        }
        let (memory, threads) = usage::memory_and_threads(pid);
        let limits = [
            (Stop::Threads, threads > policy.threads),
            (Stop::Memory, memory > policy.memory_bytes),
            (Stop::Output, streams.longest() >= policy.output_bytes),
            (Stop::Wall, stopwatch.read() >= policy.wall),
        ];
        if let Some((stop, _)) = limits.into_iter().find(|(_, passed)| *passed) {
            return Ok(Some(stop));
        }
    }
}

fn has_ended_after_nap(pid: Pid) -> bool {
    std::thread::sleep(NAP);
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    !matches!(rustix::process::waitid(WaitId::Pid(pid), options), Ok(None))
}
