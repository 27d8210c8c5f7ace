//! Starts a job confined, watches what rlimits cannot, and leaves no process behind.

use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::confine::Confinement;
use crate::error::{Error, Result};
use crate::i18n::msg;
use crate::interrupt;
use crate::report::Protections;
use crate::sandbox::job::{End, Job, Outcome, Policy, Resource, Streams};

/// The end of a job wakes the supervisor at once. Memory and threads raise no event without
/// cgroups, so they are read this often.
const TICK_MS: i32 = 20;

pub fn run(job: &Job, protections: Protections) -> Result<Outcome> {
    let streams = memory_file().and_then(|channel| Streams::new(&job.stdin, channel, memory_file));
    let streams = streams.map_err(Error::host)?;
    // The parent-death signal follows the thread that spawns, so this thread also waits.
    let pid = spawn(job, protections, &streams).map_err(|cause| {
        Error::Host(msg!("error.launch", cause = format!("{}: {cause}", job.program.display())))
    })?;
    let exceeded = watch(pid, &job.policy, &streams);
    let (status, cpu_seconds) = reap(pid).map_err(Error::host)?;

    let end = match exceeded? {
        Some(resource) => End::Exceeded(resource),
        None if streams.longest() >= job.policy.output_bytes => End::Exceeded(Resource::Output),
        // A job that ignores SIGXCPU is killed at the hard limit.
        None if status.signal().is_some() && cpu_seconds >= job.policy.cpu_seconds => {
            End::Exceeded(Resource::Cpu)
        }
        None => status.into(),
    };
    Ok(Outcome { end, streams })
}

fn memory_file() -> io::Result<File> {
    // SAFETY: the name is a C string.
    match unsafe { libc::memfd_create(c"grade".as_ptr(), libc::MFD_CLOEXEC) } {
        ..0 => Err(io::Error::last_os_error()),
        // SAFETY: the descriptor is new, so nothing else owns it.
        fd => Ok(unsafe { File::from_raw_fd(fd) }),
    }
}

fn spawn(
    job: &Job,
    protections: Protections,
    streams: &Streams,
) -> std::result::Result<i32, Box<dyn std::error::Error>> {
    let channel = streams.channel.as_raw_fd();
    let mut confinement = Confinement::prepare(&job.policy, protections, channel)?;
    let mut command = job.command(streams, channel.to_string())?;
    // SAFETY: `enter` makes only system calls. It allocates nothing and takes no lock.
    unsafe { command.pre_exec(move || confinement.enter()) };
    Ok(command.spawn()?.id() as i32)
}

/// Waits until the job ends or passes a limit. It is not reaped, so its id stays its own.
fn watch(pid: i32, policy: &Policy, streams: &Streams) -> Result<Option<Resource>> {
    let started = Instant::now();
    // SAFETY: the call takes no pointers, and a descriptor that it returns is new.
    let handle = unsafe {
        let fd = libc::syscall(libc::SYS_pidfd_open, pid, 0) as i32;
        (fd >= 0).then(|| OwnedFd::from_raw_fd(fd))
    };
    // Kernels before 5.3 have no such handle. `poll` then only sleeps.
    let (fd, wait) = handle.as_ref().map_or((-1, 2), |handle| (handle.as_raw_fd(), TICK_MS));
    loop {
        // SAFETY: the pointer is to one valid `pollfd`.
        unsafe { libc::poll(&mut libc::pollfd { fd, events: libc::POLLIN, revents: 0 }, 1, wait) };
        interrupt::check()?;
        if has_ended(pid) {
            return Ok(None);
        }
        let (memory, threads) = usage(pid);
        let limits = [
            (Resource::Threads, threads > policy.threads),
            (Resource::Memory, memory > policy.memory_bytes),
            (Resource::Output, streams.longest() >= policy.output_bytes),
            (Resource::Wall, is_overdue(pid, started.elapsed(), policy.wall)),
        ];
        if let Some((resource, _)) = limits.into_iter().find(|(_, passed)| *passed) {
            return Ok(Some(resource));
        }
    }
}

/// Time spent waiting for a core is the host's and not the job's, up to a point.
fn is_overdue(pid: i32, elapsed: Duration, limit: Duration) -> bool {
    let waited = |task: PathBuf| -> Option<u64> {
        std::fs::read_to_string(task.join("schedstat")).ok()?.split(' ').nth(1)?.parse().ok()
    };
    let waiting = || Duration::from_nanos(tasks(pid).filter_map(waited).max().unwrap_or(0));
    elapsed >= limit && (elapsed >= limit * 10 || elapsed.saturating_sub(waiting()) >= limit)
}

fn tasks(pid: i32) -> impl Iterator<Item = PathBuf> {
    let entries = std::fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

fn has_ended(pid: i32) -> bool {
    // SAFETY: all zeros is a valid `siginfo_t`, and `waitid` only writes to it.
    unsafe {
        let mut info: libc::siginfo_t = std::mem::zeroed();
        let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        libc::waitid(libc::P_PID, pid as libc::id_t, &mut info, flags) < 0 || info.si_pid() != 0
    }
}

/// Resident bytes and the number of threads.
fn usage(pid: i32) -> (u64, u64) {
    let field = |status: &str, name: &str| -> Option<u64> {
        let line = status.lines().find_map(|line| line.strip_prefix(name))?;
        line.split_whitespace().next()?.parse().ok()
    };
    // The program chooses its own name, which need not be UTF-8.
    let read = |path: PathBuf| std::fs::read(path.join("status")).ok();
    // A main thread that has left shows no memory, so the first thread that shows any is asked.
    tasks(pid)
        .filter_map(read)
        .find_map(|status| {
            let status = String::from_utf8_lossy(&status);
            let kib = field(&status, "VmRSS:")? + field(&status, "VmPTE:").unwrap_or(0);
            Some((kib * 1024, field(&status, "Threads:")?))
        })
        .unwrap_or_default()
}

/// Ends the job and all that it started. Returns its status and whole seconds of CPU time.
fn reap(pid: i32) -> io::Result<(ExitStatus, u64)> {
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`, and both pointers are valid for the call.
    let usage = unsafe {
        libc::kill(-pid, libc::SIGKILL);
        let mut usage: libc::rusage = std::mem::zeroed();
        while libc::wait4(pid, &mut status, 0, &mut usage) < 0 {
            let error = io::Error::last_os_error();
            if error.kind() != io::ErrorKind::Interrupted {
                return Err(error);
            }
        }
        usage
    };
    Ok((ExitStatus::from_raw(status), (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) as u64))
}
