//! What a job uses, as `/proc` tells it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rustix::process::Pid;

/// A look may have to read every process of the host, so it is taken only this often.
const LOOK: Duration = Duration::from_millis(250);

/// The time that is a job's own: it either ran or slept. While it waits for a core or for the
/// disk, this stands still, so the load on the host decides nothing.
pub struct Stopwatch {
    job: Pid,
    looked: Instant,
    asleep: Duration,
    ran: Duration,
}

impl Stopwatch {
    pub fn start(job: Pid) -> Self {
        Self { job, looked: Instant::now(), asleep: Duration::ZERO, ran: Duration::ZERO }
    }

    pub fn read(&mut self) -> Duration {
        let interval = self.looked.elapsed();
        if interval >= LOOK {
            if !is_awake(&folder_of(self.job)) && !session(self.job).any(|child| is_awake(&child)) {
                // On a busy host a look comes late, and tells nothing of the time that it missed.
                self.asleep += interval.min(2 * LOOK);
            }
            let stat = Stat::read(&folder_of(self.job)).unwrap_or_default();
            (self.ran, self.looked) = (stat.cpu + stat.cpu_of_children, Instant::now());
        }
        self.ran + self.asleep
    }
}

/// The CPU time of a process that has not been reaped.
pub fn cpu_time(pid: Pid) -> Duration {
    Stat::read(&folder_of(pid)).unwrap_or_default().cpu
}

/// Resident bytes and the number of threads.
pub fn memory_and_threads(pid: Pid) -> (u64, u64) {
    let field = |status: &str, name: &str| -> Option<u64> {
        let line = status.lines().find_map(|line| line.strip_prefix(name))?;
        line.split_whitespace().next()?.parse().ok()
    };
    // A main thread that has left shows no memory, so the first thread that shows any is asked.
    entries(&folder_of(pid).join("task"))
        .filter_map(|thread| text(&thread.join("status")))
        .find_map(|status| {
            let kib = field(&status, "VmRSS:")? + field(&status, "VmPTE:").unwrap_or(0);
            Some((kib * 1024, field(&status, "Threads:")?))
        })
        .unwrap_or_default()
}

/// The `stat` file of a process or a thread.
#[derive(Default)]
struct Stat {
    /// It runs, or waits for a core or for the disk.
    is_awake: bool,
    session: i32,
    cpu: Duration,
    /// Of those that have ended.
    cpu_of_children: Duration,
}

impl Stat {
    fn read(folder: &Path) -> Option<Self> {
        let stat = text(&folder.join("stat"))?;
        let (_, after_name) = stat.rsplit_once(')')?;
        let fields = Vec::from_iter(after_name.split_whitespace());
        // The user's ticks, and then the system's.
        let time = |at: usize| {
            let ticks = fields.get(at..at + 2)?.iter().map(|field| field.parse::<u64>().ok());
            let millis = ticks.sum::<Option<u64>>()? * 1000;
            Some(Duration::from_millis(millis / rustix::param::clock_ticks_per_second()))
        };
        Some(Self {
            is_awake: ["R", "D"].contains(fields.first()?),
            session: fields.get(3)?.parse().ok()?,
            cpu: time(11)?,
            cpu_of_children: time(13)?,
        })
    }
}

fn is_awake(process: &Path) -> bool {
    let mut threads = entries(&process.join("task")).filter_map(|thread| Stat::read(&thread));
    threads.any(|thread| thread.is_awake)
}

/// A job leads a session, which holds all that it starts.
fn session(job: Pid) -> impl Iterator<Item = PathBuf> {
    let leader = job.as_raw_nonzero().get();
    entries(Path::new("/proc"))
        .filter(move |process| Stat::read(process).is_some_and(|stat| stat.session == leader))
}

fn folder_of(pid: Pid) -> PathBuf {
    format!("/proc/{}", pid.as_raw_nonzero()).into()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// A program chooses its own name, which need not be UTF-8.
fn text(file: &Path) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(file).ok()?).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_look_does_not_charge_the_wait_as_sleep() {
        let mut job = std::process::Command::new("true").spawn().unwrap();
        let pid = Pid::from_child(&job);
        // It has ended and is not yet reaped, as a job may be when the supervisor gets a core again.
        let ended = rustix::process::WaitIdOptions::EXITED | rustix::process::WaitIdOptions::NOWAIT;
        rustix::process::waitid(rustix::process::WaitId::Pid(pid), ended).unwrap();
        let looked = Instant::now() - Duration::from_secs(10);
        let mut stopwatch = Stopwatch { looked, ..Stopwatch::start(pid) };
        stopwatch.read();
        assert_eq!(stopwatch.asleep, 2 * LOOK);
        job.wait().unwrap();
    }
}
