//! Runs one command, and measures it from the outside.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::Outcome;

pub struct Measure {
    pub seconds: f64,
    /// Of the process itself, without its children. Zero unless it was watched, on Linux.
    pub peak_mib: f64,
}

pub fn measure(mut command: Command, watch_memory: bool) -> Outcome<Measure> {
    let started = Instant::now();
    let mut child = command.stdout(Stdio::null()).spawn()?;
    let mut peak_mib = 0.0;
    while watch_memory && child.try_wait()?.is_none() {
        peak_mib = high_water_mib(child.id()).unwrap_or(peak_mib);
        // Often enough for a short run, and no load on a long one.
        std::thread::sleep((started.elapsed() / 100).min(Duration::from_millis(20)));
    }
    if !child.wait()?.success() {
        return Err(format!("{command:?} failed").into());
    }
    Ok(Measure { seconds: started.elapsed().as_secs_f64(), peak_mib })
}

fn high_water_mib(pid: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
