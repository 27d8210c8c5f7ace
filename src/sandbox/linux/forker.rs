//! One start of a slow runtime for many jobs: a confined process that forks a fresh one for each.
//!
//! The forker runs only our own code, and never sees a job's input. Its channel is a socket, on
//! which it takes two requests, each a number of four bytes:
//!
//! - 0, with five descriptors: it forks. The child takes the first four as its standard streams
//!   and its channel. From the fifth it reads its seccomp filters and its environment. It confines
//!   itself, answers there with its id, and only then runs the job.
//! - An id: it reaps that child, and answers with its status.

use std::error::Error as AnyError;
use std::fs::File;
use std::io::{IoSlice, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags, sendmsg};
use rustix::process::{Pid, PidfdFlags, Signal, pidfd_open, pidfd_send_signal};

use super::supervisor::{self, memory_file};
use super::syscalls::Filters;
use crate::model::report::Protections;
use crate::sandbox::job::{Job, Outcome, Policy, Role, Streams};
use crate::support::error::Result;

/// The variable that tells a program to be a forker.
const VARIABLE: &str = "GRADE_FORKER";
/// A job whose fork takes longer than this is started by itself.
const PATIENCE: Duration = Duration::from_secs(10);

type Attempt<T> = std::result::Result<T, Box<dyn AnyError>>;

#[derive(Debug)]
pub struct Forker {
    process: Child,
    socket: Mutex<UnixStream>,
    /// What turns a copy of the forker into an ordinary contained program.
    filters: Vec<u8>,
}

impl Forker {
    /// Starts the program of `job`, with the same files in reach. It dies with the calling thread.
    pub fn start(job: &Job, protections: Protections) -> Attempt<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        let streams = Streams::new(&[], File::from(OwnedFd::from(theirs)), memory_file)?;
        let mut job =
            Job { policy: Policy { role: Role::Forker, ..job.policy.clone() }, ..job.clone() };
        job.env.push((VARIABLE.into(), "1".into()));
        let process = supervisor::spawn(&job, protections, &streams)?;
        let forker = Self {
            process,
            socket: Mutex::new(ours),
            filters: Filters::new(Role::Program)?.bytes(),
        };
        // A grandchild can be waited for only on kernels that have this call.
        pidfd_open(Pid::from_child(&forker.process), PidfdFlags::empty())?;
        Ok(forker)
    }

    /// `None` if no child came about, so that nothing of the job has run.
    pub fn run(&self, job: &Job) -> Option<Result<Outcome>> {
        let streams = Streams::new(&job.stdin, memory_file().ok()?, memory_file).ok()?;
        let (pid, handle) = self.fork(job, &streams).ok()?;
        let stop = || {
            let _ = pidfd_send_signal(&handle, Signal::KILL);
            // With the forker gone, its child was killed too.
            Ok(self.reap(pid).unwrap_or(ExitStatus::from_raw(libc::SIGKILL)))
        };
        Some(supervisor::supervise(pid, Some(&handle), &job.policy, streams, stop))
    }

    fn fork(&self, job: &Job, streams: &Streams) -> Attempt<(Pid, OwnedFd)> {
        let (mut line, theirs) = UnixStream::pair()?;
        line.set_read_timeout(Some(PATIENCE))?;
        let files = [&streams.stdin, &streams.stdout, &streams.stderr, &streams.channel];
        self.send_fork(&[&files.map(AsFd::as_fd)[..], &[theirs.as_fd()]].concat())?;
        drop(theirs);

        let mut orders = self.filters.clone();
        for (name, value) in &job.env {
            orders.extend([name.as_bytes(), b"=", value.as_bytes(), b"\0"].concat());
        }
        line.write_all(&orders)?;
        line.shutdown(std::net::Shutdown::Write)?;
        let pid = Pid::from_raw(read_number(&mut line)?).ok_or("no process")?;
        Ok((pid, pidfd_open(pid, PidfdFlags::empty())?))
    }

    fn send_fork(&self, descriptors: &[BorrowedFd]) -> Attempt<()> {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(5))];
        let mut control = SendAncillaryBuffer::new(&mut space);
        control.push(SendAncillaryMessage::ScmRights(descriptors));
        let socket = self.socket.lock().unwrap_or_else(PoisonError::into_inner);
        sendmsg(
            &*socket,
            &[IoSlice::new(&0_i32.to_le_bytes())],
            &mut control,
            SendFlags::NOSIGNAL,
        )?;
        Ok(())
    }

    fn reap(&self, pid: Pid) -> Attempt<ExitStatus> {
        let mut socket = self.socket.lock().unwrap_or_else(PoisonError::into_inner);
        socket.write_all(&pid.as_raw_nonzero().get().to_le_bytes())?;
        Ok(ExitStatus::from_raw(read_number(&mut socket)?))
    }
}

impl Drop for Forker {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn read_number(socket: &mut UnixStream) -> Attempt<i32> {
    let mut bytes = [0; 4];
    socket.read_exact(&mut bytes)?;
    Ok(i32::from_le_bytes(bytes))
}
