//! A process and all that it starts, held together by a Job Object.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr;
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, ResumeThread, THREAD_QUERY_INFORMATION,
    THREAD_SUSPEND_RESUME,
};

use super::job::{Policy, Stop};
use crate::support::clock;

/// Windows programs, and its linker above all, do not start without these.
const NEEDED: [&str; 5] = ["SystemRoot", "ProgramFiles", "ProgramFiles(x86)", "ProgramData", "LIB"];
/// The job's limit also counts memory that is never touched, such as most of a large global array.
/// So it is a backstop, this far above the limit on the memory that is in use.
const UNTOUCHED_BYTES: u64 = 512 << 20;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The standard library gives no handle on a child's threads.
    fn NtGetNextThread(
        process: HANDLE,
        last: HANDLE,
        access: u32,
        attributes: u32,
        flags: u32,
        next: *mut HANDLE,
    ) -> i32;
}

pub struct Family {
    pub head: Child,
    job: OwnedHandle,
    started: Instant,
}

impl Family {
    pub fn start(command: &mut Command, policy: &Policy) -> io::Result<Self> {
        let job = limited_job(policy.memory_bytes + UNTOUCHED_BYTES)?;
        command.envs(NEEDED.iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
        // It runs nothing until it is in the job. In a group of its own, Ctrl-C does not reach it.
        let head = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let family = Self { head, job, started: Instant::now() };
        let process = family.head.as_raw_handle();
        // SAFETY: both handles are open.
        checked(unsafe { AssignProcessToJobObject(family.job.as_raw_handle(), process) })?;
        for thread in family.threads() {
            // SAFETY: the handle is open.
            checked(i32::from(unsafe { ResumeThread(thread.as_raw_handle()) } != u32::MAX))?;
        }
        Ok(family)
    }

    /// The limit that its first process has passed, if any.
    pub fn exceeded(&self, policy: &Policy) -> Option<Stop> {
        if self.resident_bytes() > policy.memory_bytes {
            return Some(Stop::Memory);
        }
        // Asking each thread is slow, so it waits until one thread could have used up the time.
        let may_be_out = self.started.elapsed().as_secs() >= policy.cpu_seconds;
        (may_be_out && self.cpu_seconds() >= policy.cpu_seconds).then_some(Stop::Cpu)
    }

    /// Wine, under which this is tested, gives another process's time only by its threads.
    fn cpu_seconds(&self) -> u64 {
        let time = |thread: &OwnedHandle| clock::time_of(thread.as_raw_handle());
        self.threads().iter().map(time).sum::<Duration>().as_secs()
    }

    fn threads(&self) -> Vec<OwnedHandle> {
        let (process, mut threads) = (self.head.as_raw_handle(), Vec::<OwnedHandle>::new());
        loop {
            let last = threads.last().map_or(ptr::null_mut(), AsRawHandle::as_raw_handle);
            let (access, mut next) =
                (THREAD_QUERY_INFORMATION | THREAD_SUSPEND_RESUME, ptr::null_mut());
            // SAFETY: `process` is open, `last` is open or null, and `next` can be written.
            if unsafe { NtGetNextThread(process, last, access, 0, 0, &mut next) } != 0 {
                return threads;
            }
            // SAFETY: the handle is new, and nothing else owns it.
            threads.push(unsafe { OwnedHandle::from_raw_handle(next) });
        }
    }

    fn resident_bytes(&self) -> u64 {
        let mut counters = PROCESS_MEMORY_COUNTERS::default();
        let size = size_of_val(&counters) as u32;
        // SAFETY: the handle is open, and `counters` has the size that is given. A failure leaves zero.
        unsafe { GetProcessMemoryInfo(self.head.as_raw_handle(), &mut counters, size) };
        counters.WorkingSetSize as u64
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        // It is outside the job if it could not be put in.
        let _ = self.head.kill();
        let _ = self.head.wait();
    }
}

/// Its processes end when the grader does, and a crash in them opens no dialog.
fn limited_job(memory_bytes: u64) -> io::Result<OwnedHandle> {
    // SAFETY: both arguments may be null.
    let handle = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
    if handle.is_null() {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the handle is new, and nothing else owns it.
    let job = unsafe { OwnedHandle::from_raw_handle(handle) };

    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_JOB_MEMORY
        | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.JobMemoryLimit = usize::try_from(memory_bytes).unwrap_or(usize::MAX);
    let (kind, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
    // SAFETY: the handle is open, and `limits` is of the kind and the size that are given.
    checked(unsafe { SetInformationJobObject(handle, kind, (&raw const limits).cast(), size) })?;
    Ok(job)
}

fn checked(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
