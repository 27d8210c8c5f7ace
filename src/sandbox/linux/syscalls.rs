//! seccomp: which system calls a job may make. It is an allow-list, because a deny-list would
//! miss io_uring, the x32 calls and whatever the kernel gains next.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use libc::*;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, TargetArch,
};

use crate::sandbox::job::{OUTSIDE_SIGNALS, Role};

type Rules = BTreeMap<i64, Vec<SeccompRule>>;

#[rustfmt::skip]
const ALWAYS: &[c_long] = &[
    SYS_read, SYS_write, SYS_futex, SYS_mmap, SYS_munmap, SYS_mprotect, SYS_mremap, SYS_madvise,
    SYS_brk, SYS_readv, SYS_writev, SYS_pread64, SYS_lseek, SYS_close, SYS_dup, SYS_dup3,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getdents64, SYS_getcwd, SYS_execve, SYS_exit, SYS_exit_group, SYS_ppoll, SYS_pselect6,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall,
    SYS_setitimer,
    SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_getpid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_uname,
    SYS_getrandom, SYS_getrusage, SYS_times, SYS_sysinfo, SYS_clock_gettime, SYS_clock_getres,
    SYS_gettimeofday, SYS_nanosleep, SYS_clock_nanosleep,
    // For reporting a failed `exec` to the parent. A job has no socket to send on.
    SYS_sendto,
    // Passed on, so that the other filter's answer stands.
    SYS_clone3,
];

#[rustfmt::skip]
const COMPILER: &[c_long] = &[
    SYS_openat, SYS_pwrite64, SYS_ftruncate, SYS_fallocate, SYS_mkdirat, SYS_unlinkat,
    SYS_renameat2, SYS_linkat, SYS_fchmod, SYS_fchmodat, SYS_umask, SYS_flock, SYS_chdir,
    SYS_statfs, SYS_fstatfs, SYS_copy_file_range, SYS_msync, SYS_fsync, SYS_fcntl, SYS_pipe2,
    SYS_socketpair, SYS_recvfrom, SYS_eventfd2, SYS_wait4, SYS_waitid, SYS_getppid,
    SYS_getpgid, SYS_close_range,
];

/// A forker's children narrow these again, with a program's filters, before they run a job.
const FORKER: &[c_long] = &[
    SYS_recvmsg,
    SYS_wait4,
    SYS_setsid,
    SYS_prctl,
    SYS_kill,
    SYS_tgkill,
    SYS_getsockname,
    SYS_getsockopt,
];

/// The older calls that x86-64 still has, and that its C libraries use.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: [&[c_long]; 2] = [
    &[SYS_arch_prctl, SYS_access, SYS_stat, SYS_lstat, SYS_readlink, SYS_poll, SYS_select,
      SYS_dup2, SYS_time, SYS_getrlimit],
    &[SYS_open, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_renameat, SYS_link, SYS_chmod,
      SYS_pipe, SYS_fork, SYS_vfork, SYS_getpgrp],
];
/// Elsewhere there is only `renameat`, for which the libc crate has no name.
#[cfg(not(target_arch = "x86_64"))]
const OLDER: [&[c_long]; 2] = [&[], &[38]];

pub fn available() -> bool {
    // SAFETY: the call only reads this thread's seccomp mode.
    architecture().is_ok() && unsafe { prctl(PR_GET_SECCOMP) } >= 0
}

fn architecture() -> Result<TargetArch, BackendError> {
    std::env::consts::ARCH.try_into()
}

/// Stands for the job's process id, which is not known until it has been forked.
const OWN_ID: u32 = 0x7a5e_1f00;

#[derive(Clone)]
pub struct Filters([BpfProgram; 2]);

impl Filters {
    /// They are made once for each role.
    pub fn new(role: Role) -> Result<Self, String> {
        static MADE: [OnceLock<Result<Filters, String>>; 3] = [const { OnceLock::new() }; 3];
        MADE[role as usize]
            .get_or_init(|| Self::make(role).map_err(|cause| cause.to_string()))
            .clone()
    }

    fn make(role: Role) -> Result<Self, BackendError> {
        let (allow, refuse) = (|| SeccompAction::Allow, |code| SeccompAction::Errno(code as u32));
        // The flags of `clone3` cannot be inspected. ENOSYS makes the C library use `clone`.
        let hidden = Rules::from([(SYS_clone3, Vec::new())]);
        Ok(Self([
            SeccompFilter::new(hidden, allow(), refuse(ENOSYS), architecture()?)?.try_into()?,
            SeccompFilter::new(allowed(role)?, refuse(EPERM), allow(), architecture()?)?
                .try_into()?,
        ]))
    }

    /// For a process that confines itself: the placeholder for its id, and then each program, after
    /// its length in instructions.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = OWN_ID.to_ne_bytes().to_vec();
        for program in &self.0 {
            bytes.extend((program.len() as u16).to_ne_bytes());
            for step in program {
                bytes.extend(
                    [&step.code.to_ne_bytes()[..], &[step.jt, step.jf], &step.k.to_ne_bytes()]
                        .concat(),
                );
            }
        }
        bytes
    }

    /// Confines this process. It allocates nothing.
    pub fn apply(&mut self) -> std::io::Result<()> {
        for program in &mut self.0 {
            for instruction in program.iter_mut().filter(|instruction| instruction.k == OWN_ID) {
                instruction.k = std::process::id();
            }
            seccompiler::apply_filter(program).map_err(|_| std::io::Error::last_os_error())?;
        }
        Ok(())
    }
}

fn allowed(role: Role) -> Result<Rules, BackendError> {
    let masked = |arg, mask: c_int, value: c_int| {
        let test = SeccompCmpOp::MaskedEq(mask as u32 as u64);
        let condition =
            SeccompCondition::new(arg, SeccompCmpArgLen::Dword, test, value as u32 as u64)?;
        SeccompRule::new(vec![condition])
    };
    let one_of = |arg, values: &[c_int]| {
        values.iter().map(|value| masked(arg, -1, *value)).collect::<Result<Vec<_>, _>>()
    };
    let namespaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWPID | CLONE_NEWIPC;
    let thread = if role == Role::Program { CLONE_THREAD } else { 0 };
    let read_only = |arg| masked(arg, O_ACCMODE | O_CREAT | O_TRUNC, 0);
    let compared =
        |arg, test, value: u64| SeccompCondition::new(arg, SeccompCmpArgLen::Dword, test, value);
    // A job cannot end itself as the host would end it, so such an ending is never a learner's.
    let own_signal = |arg| {
        let others = OUTSIDE_SIGNALS.map(|signal| compared(arg, SeccompCmpOp::Ne, signal as u64));
        let this_process = compared(0, SeccompCmpOp::Eq, OWN_ID.into());
        SeccompRule::new(others.into_iter().chain([this_process]).collect::<Result<_, _>>()?)
    };
    // Nor by a lower limit on its time, at which the kernel would kill it.
    let own_limit = SeccompRule::new(vec![
        compared(0, SeccompCmpOp::Eq, 0)?,
        compared(1, SeccompCmpOp::Ne, RLIMIT_CPU as u64)?,
    ])?;
    let requests = [TCGETS as c_int, FIOCLEX as c_int, FIONCLEX as c_int, FIONBIO as c_int];

    let mut rules = Rules::from([
        (SYS_clone, vec![masked(0, namespaces | thread, thread)?]),
        (SYS_openat, vec![read_only(2)?]),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, vec![read_only(1)?]),
        (SYS_kill, vec![own_signal(1)?]),
        (SYS_tgkill, vec![own_signal(2)?]),
        (SYS_prlimit64, vec![own_limit]),
        // Not F_SETOWN, which has the kernel signal another process.
        (SYS_fcntl, one_of(1, &[F_GETFD, F_SETFD, F_GETFL, F_DUPFD, F_DUPFD_CLOEXEC])?),
        (SYS_ioctl, one_of(1, &requests)?),
        // Not PR_SET_PDEATHSIG, which would let a job outlive the grader.
        (SYS_prctl, one_of(0, &[PR_SET_NAME, PR_GET_NAME])?),
    ]);
    let mut free = [ALWAYS, OLDER[0]].concat();
    match role {
        Role::Compiler => free.extend([COMPILER, OLDER[1]].concat()),
        Role::Forker => free.extend(FORKER),
        Role::Program => {}
    }
    rules.extend(free.into_iter().map(|call| (call, Vec::new())));
    Ok(rules)
}
