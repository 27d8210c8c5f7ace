//! What to run, what it may touch, and how it ended.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

pub use crate::exec::End;
use crate::exec::Output;
pub use crate::model::observation::Stop;

/// The environment variable that tells a program where its channel is.
const CHANNEL_VARIABLE: &str = "GRADE_CHANNEL";

/// The signals by which a person or a host ends a process.
#[cfg(unix)]
pub const OUTSIDE_SIGNALS: [i32; 4] = [libc::SIGKILL, libc::SIGTERM, libc::SIGHUP, libc::SIGINT];

#[derive(Clone, Debug)]
pub struct Job {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    /// The whole environment: nothing is inherited.
    pub env: Vec<(OsString, OsString)>,
    pub folder: PathBuf,
    pub stdin: Vec<u8>,
    /// A resident has these as its standard input and output.
    pub pipes: Option<Arc<(PipeReader, PipeWriter)>>,
    pub policy: Policy,
}

impl Job {
    /// `channel` is a descriptor's number or a path.
    pub fn command(&self, streams: &Streams, channel: impl Into<OsString>) -> io::Result<Command> {
        let mut command = Command::new(&self.program);
        command.args(&self.args).current_dir(&self.folder);
        command.env_clear().envs(self.env.iter().cloned()).env(CHANNEL_VARIABLE, channel.into());
        command.stdin(streams.stdin.try_clone()?);
        command.stdout(streams.stdout.try_clone()?).stderr(streams.stderr.try_clone()?);
        if let Some((input, output)) = self.pipes.as_deref() {
            command.stdin(input.try_clone()?).stdout(output.try_clone()?);
        }
        Ok(command)
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "the fallback enforces less"))]
pub struct Policy {
    pub role: Role,
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
    pub cpu_seconds: u64,
    /// For all the time in which it runs or sleeps. Its wait for a core does not count.
    pub wall: Duration,
    pub memory_bytes: u64,
    pub stack_bytes: u64,
    /// For each of standard output, standard error and the channel.
    pub output_bytes: u64,
    pub threads: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Starts the linker, and writes files.
    Compiler,
    /// Does neither.
    Program,
    /// Runs none of a learner's code, and forks programs that do.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux has a forker"))]
    Forker,
}

impl From<std::process::ExitStatus> for End {
    fn from(status: std::process::ExitStatus) -> Self {
        #[cfg(unix)]
        match std::os::unix::process::ExitStatusExt::signal(&status) {
            Some(libc::SIGXCPU) => return Self::Exceeded(Stop::Cpu),
            Some(libc::SIGXFSZ) => return Self::Exceeded(Stop::Output),
            Some(signal) if OUTSIDE_SIGNALS.contains(&signal) => return Self::KilledFromOutside,
            _ => {}
        }
        // On Windows a fault is an exit status, from this range.
        const FAULTS: std::ops::RangeInclusive<u32> = 0xC000_0000..=0xC000_FFFF;
        const FULL_STACK: u32 = 0xC000_00FD;
        match status.code() {
            Some(code) if code.cast_unsigned() == FULL_STACK => Self::OutOfStack,
            Some(code) if FAULTS.contains(&code.cast_unsigned()) => Self::Killed,
            Some(code) => Self::Exited(code),
            None => Self::Killed,
        }
    }
}

/// A job writes to files, not pipes. It then never waits for the grader, a step that was written
/// survives a crash, and the grader reads only the part that it needs.
#[derive(Debug)]
pub struct Streams {
    pub stdin: File,
    pub stdout: File,
    pub stderr: File,
    /// Results, apart from whatever the program prints.
    pub channel: File,
}

impl Streams {
    pub fn new(
        input: &[u8],
        channel: File,
        make: impl Fn() -> io::Result<File>,
    ) -> io::Result<Self> {
        let mut stdin = make()?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        Ok(Self { stdin, stdout: make()?, stderr: make()?, channel })
    }

    /// The size of the longest output.
    pub fn longest(&self) -> u64 {
        size(&self.stdout).max(size(&self.stderr)).max(size(&self.channel))
    }
}

fn size(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

#[derive(Debug)]
pub struct Outcome {
    pub end: End,
    pub time: Duration,
    pub streams: Streams,
}

impl Outcome {
    /// Of each standard stream, only so many bytes from either end are read.
    pub fn output(&self, kept_bytes: usize) -> Output {
        let Streams { stdout, stderr, channel, .. } = &self.streams;
        let most = self.end.kept_bytes(kept_bytes) as u64;
        let ends = |file: &File| {
            let last_part = size(file).saturating_sub(most).max(most);
            let mut bytes = read_from(file, 0, most);
            bytes.extend(read_from(file, last_part, most));
            bytes
        };
        let channel = read_from(channel, 0, size(channel));
        Output {
            end: self.end,
            time: self.time,
            stdout: ends(stdout),
            stderr: ends(stderr),
            channel,
        }
    }
}

fn read_from(mut file: &File, start: u64, most: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    if file.seek(SeekFrom::Start(start)).is_ok() {
        // What could be read is all that there is to show.
        let _ = file.take(most).read_to_end(&mut bytes);
    }
    bytes
}
