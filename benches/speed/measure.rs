//! Runs one command, and measures it from the outside.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use crate::Outcome;

pub struct Measure {
    pub seconds: f64,
    /// Of the process itself, without its children. Zero unless it was watched, on Linux.
    pub peak_mib: f64,
}

/// Fails unless the command exits with `status`.
pub fn measure(mut command: Command, status: i32, watch_memory: bool) -> Outcome<Measure> {
    let started = Instant::now();
    let mut child = command.stdout(Stdio::null()).spawn()?;
    let mut peak_mib = 0.0;
    while watch_memory && child.try_wait()?.is_none() {
        peak_mib = high_water_mib(child.id()).unwrap_or(peak_mib);
        // Often enough for a short run, and no load on a long one.
        std::thread::sleep((started.elapsed() / 100).min(Duration::from_millis(20)));
    }
    if child.wait()?.code() != Some(status) {
        return Err(format!("{command:?} failed").into());
    }
    Ok(Measure { seconds: started.elapsed().as_secs_f64(), peak_mib })
}

/// A `grade watch` that is running.
pub struct Watch {
    child: Child,
    output: BufReader<ChildStdout>,
    file: PathBuf,
}

impl Watch {
    pub fn start(mut command: Command, file: PathBuf) -> Outcome<Self> {
        fs::create_dir_all(file.parent().ok_or("no folder")?)?;
        let mut child = command.env("LC_ALL", "C").stdout(Stdio::piped()).spawn()?;
        let output = BufReader::new(child.stdout.take().ok_or("no output")?);
        let mut watch = Self { child, output, file };
        watch.status().map(|_| watch)
    }

    /// The time from saving a right solver to the end of its feedback.
    pub fn save(&mut self, text: &str) -> Outcome<Measure> {
        let started = Instant::now();
        fs::write(&self.file, text)?;
        if !self.status()?.contains("1/1") {
            return Err("the watched file did not pass".into());
        }
        Ok(Measure {
            seconds: started.elapsed().as_secs_f64(),
            peak_mib: high_water_mib(self.child.id()).unwrap_or(0.0),
        })
    }

    fn status(&mut self) -> Outcome<String> {
        let mut lines = (&mut self.output).lines().map_while(Result::ok);
        Ok(lines.find(|line| line.contains("Ctrl-C")).ok_or("watch ended")?)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn high_water_mib(pid: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
