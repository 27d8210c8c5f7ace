//! The steps by which a child confines itself between `fork` and `exec`.
//!
//! The parent has threads, so the child may make system calls and nothing else. Whatever needs
//! memory, the Landlock rules and the seccomp programs, is made beforehand.

use std::error::Error;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};

use super::files;
use super::syscalls::Filters;
use crate::model::report::Protections;
use crate::sandbox::job::{Policy, Role};

const BUILT_FILE_BYTES: u64 = 128 << 20;
/// RLIMIT_AS counts space that is only reserved, such as thread stacks and malloc arenas, so it
/// is a backstop. The supervisor enforces the real limit, on resident memory.
const RESERVED_BYTES: u64 = 4 << 30;

pub struct Confinement {
    parent: u32,
    /// The one descriptor that the job keeps, besides the standard three.
    channel: RawFd,
    ruleset: Option<OwnedFd>,
    filters: Option<Filters>,
    cpu_seconds: u64,
    address_space: u64,
    stack_bytes: u64,
    file_bytes: u64,
}

impl Confinement {
    pub fn prepare(
        policy: &Policy,
        protections: Protections,
        channel: RawFd,
    ) -> Result<Self, Box<dyn Error>> {
        let (file_bytes, reserved) = match policy.role {
            Role::Compiler => (BUILT_FILE_BYTES.max(policy.output_bytes), RESERVED_BYTES * 4),
            Role::Program | Role::Forker => (policy.output_bytes, RESERVED_BYTES),
        };
        let level = protections.landlock;
        Ok(Self {
            parent: std::process::id(),
            channel,
            ruleset: (level > 0).then(|| files::ruleset(policy, level)).transpose()?,
            filters: protections.seccomp.then(|| Filters::new(policy.role)).transpose()?,
            cpu_seconds: policy.cpu_seconds,
            address_space: policy.memory_bytes + reserved,
            stack_bytes: policy.stack_bytes,
            file_bytes,
        })
    }

    /// Runs in the child. A failure reaches the parent as the error of `spawn`, on a channel
    /// that closes on `exec`, so that no job can imitate it.
    pub fn enter(&mut self) -> io::Result<()> {
        self.detach()?;
        self.close_descriptors_on_exec()?;
        drop_privileges()?;
        if let Some(ruleset) = &self.ruleset {
            // SAFETY: the call takes no pointers.
            checked(unsafe {
                libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0)
            })?;
        }
        self.set_limits()?;
        self.filters.as_mut().map_or(Ok(()), Filters::apply)
    }

    /// Leaves the terminal's session, and dies with the parent.
    fn detach(&self) -> io::Result<()> {
        // SAFETY: the calls take no pointers.
        unsafe {
            checked(libc::setsid())?;
            checked(libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong))?;
        }
        if std::os::unix::process::parent_id() != self.parent {
            return Err(io::ErrorKind::Interrupted.into());
        }
        Ok(())
    }

    /// Whatever the grader inherited from its own parent must not reach the job.
    fn close_descriptors_on_exec(&self) -> io::Result<()> {
        // SAFETY: these calls only set a flag on descriptors.
        unsafe {
            if libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) < 0 {
                for fd in 3..1024 {
                    libc::fcntl(fd, libc::F_SETFD, libc::FD_CLOEXEC);
                }
            }
            checked(libc::fcntl(self.channel, libc::F_SETFD, 0))
        }
    }

    fn set_limits(&self) -> io::Result<()> {
        for (resource, soft, hard) in [
            (libc::RLIMIT_CPU, self.cpu_seconds, self.cpu_seconds + 1),
            (libc::RLIMIT_AS, self.address_space, self.address_space),
            (libc::RLIMIT_FSIZE, self.file_bytes, self.file_bytes),
            (libc::RLIMIT_STACK, self.stack_bytes, u64::MAX),
            (libc::RLIMIT_DATA, u64::MAX, u64::MAX),
            (libc::RLIMIT_NOFILE, 512, 512),
            (libc::RLIMIT_CORE, 0, 0),
        ] {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: `limit` is valid for the call.
            checked(unsafe { libc::getrlimit(resource, &mut limit) })?;
            limit.rlim_max = limit.rlim_max.min(hard);
            limit.rlim_cur = limit.rlim_max.min(soft);
            // SAFETY: as above.
            checked(unsafe { libc::setrlimit(resource, &limit) })?;
        }
        Ok(())
    }
}

fn checked(result: impl Into<i64>) -> io::Result<()> {
    if result.into() < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Root could otherwise raise its own limits. With no_new_privs, `exec` gives nothing back.
fn drop_privileges() -> io::Result<()> {
    const VERSION_3: u32 = 0x2008_0522;
    let (mut header, none) = ([VERSION_3, 0], [0_u32; 6]);
    // SAFETY: the arrays have the layouts of the header and the two data structs of `capset`.
    unsafe {
        checked(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1_usize, 0_usize, 0_usize, 0_usize))?;
        checked(libc::syscall(libc::SYS_capset, header.as_mut_ptr(), none.as_ptr()))
    }
}
