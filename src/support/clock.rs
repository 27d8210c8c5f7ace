//! Time on the CPU, which is the same however busy the host is.

use std::time::Duration;

/// How long the calling thread has run.
#[cfg(unix)]
pub fn thread_time() -> Duration {
    use rustix::time::{ClockId, clock_gettime};
    clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap_or_default()
}

/// How long the calling thread has run.
#[cfg(windows)]
pub fn thread_time() -> Duration {
    // SAFETY: the call takes no pointers, and its handle needs no closing.
    time_of(unsafe { windows_sys::Win32::System::Threading::GetCurrentThread() })
}

/// A browser tells only the time that has passed.
#[cfg(target_family = "wasm")]
pub fn thread_time() -> Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// How long a thread has run, or zero if the handle is not a thread's.
#[cfg(windows)]
pub fn time_of(thread: std::os::windows::io::RawHandle) -> Duration {
    use windows_sys::Win32::Foundation::FILETIME;
    use windows_sys::Win32::System::Threading::GetThreadTimes;
    const TICK_NANOS: u64 = 100;

    let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: the four times are valid for the call, and the system checks the handle.
    unsafe { GetThreadTimes(thread, &mut start, &mut end, &mut kernel, &mut user) };
    let ticks =
        |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    Duration::from_nanos((ticks(kernel) + ticks(user)) * TICK_NANOS)
}
