//! Runs a built submission: a contained process for each input, several at a time.

use std::cell::RefCell;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tempfile::TempDir;

use crate::exec::{End, Executable, Input, Setup, Sharing, Take};
use crate::sandbox::{self, Job, Policy, Resident, Role, Sandbox, Series};
use crate::support::error::Result;

/// Time is judged on the CPU. With its sleep and its children, a job gets this many times as long.
pub const WALL_FACTOR: u64 = 3;

/// How a program is started.
#[derive(Clone, Debug, Default)]
pub struct Command {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub env: Vec<(OsString, OsString)>,
    /// Besides its folder and the system's libraries.
    pub readable: Vec<PathBuf>,
    pub overhead: Overhead,
    /// Its harness can be a forker, so that one start serves many runs.
    pub can_fork: bool,
    /// Its harness can be a resident, so that one process serves many runs.
    pub can_stay: bool,
}

/// What a language's runtime takes for itself, on top of the exercise's limits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overhead {
    pub cpu_seconds: u64,
    pub memory_mib: u64,
    pub threads: u64,
}

impl Command {
    pub fn job(&self, folder: &Path, setup: &Setup, input: &Input) -> Result<Job> {
        let (limits, overhead) = (setup.limits, self.overhead);
        let settings = setup.settings.iter().chain(&input.settings);
        let settings = settings.map(|(name, value)| (name.into(), value.into()));
        let (cpu_seconds, wall) = match input.time {
            Some(time) => (time.as_secs() + 1, time),
            None => (
                limits.cpu_seconds + overhead.cpu_seconds,
                Duration::from_secs(limits.cpu_seconds * WALL_FACTOR + overhead.cpu_seconds),
            ),
        };
        let readable =
            [&sandbox::system_paths(Role::Program), &self.readable, &[folder.into()][..]];
        Ok(Job {
            program: self.program.clone(),
            args: self.args.clone(),
            env: self.env.iter().cloned().chain(settings).collect(),
            folder: folder.into(),
            stdin: input.stdin.bytes()?,
            pipes: None,
            policy: Policy {
                role: Role::Program,
                readable: readable.concat(),
                writable: Vec::new(),
                cpu_seconds,
                wall,
                memory_bytes: (limits.memory_mib + overhead.memory_mib) << 20,
                stack_bytes: limits.stack_mib << 20,
                output_bytes: limits.output_mib << 20,
                threads: limits.threads + overhead.threads,
            },
        })
    }
}

pub struct Processes {
    pub command: Command,
    pub sandbox: Sandbox,
    /// How many run at a time.
    pub lanes: usize,
    /// The start that the latest runs shared, and the setup that it was made with.
    pub series: RefCell<(Option<Setup>, Series)>,
    pub resident: RefCell<Resident>,
    /// It is removed when the program is dropped.
    pub folder: TempDir,
}

impl Executable for Processes {
    fn run_each(&self, setup: &Setup, inputs: &[Input], take: &mut Take) {
        if self.command.can_stay && setup.sharing == Sharing::Process {
            self.run_in_resident(setup, inputs, take);
        } else {
            self.run_apart(setup, inputs, take);
        }
    }
}

impl Processes {
    /// A request holds the standard input, and then the name and the value of each setting.
    fn run_in_resident(&self, setup: &Setup, inputs: &[Input], take: &mut Take) {
        let _ = inputs.iter().enumerate().try_for_each(|(index, input)| {
            let settings = input.settings.iter().flat_map(|(name, value)| [name, value.as_str()]);
            let ask = |job: Job| {
                let fields = [vec![&job.stdin[..]], settings.map(str::as_bytes).collect()];
                self.resident.borrow_mut().ask(self.sandbox, &job, &fields.concat())
            };
            take(index, self.command.job(self.folder.path(), setup, input).and_then(ask))
        });
    }

    fn run_apart(&self, setup: &Setup, inputs: &[Input], take: &mut Take) {
        let Self { command, sandbox, lanes, .. } = self;
        let folder = self.folder.path();
        let job = |input: &Input| command.job(folder, setup, input);
        let (made_with, series) = &mut *self.series.borrow_mut();
        if made_with.as_ref() != Some(setup) {
            *made_with = Some(setup.clone());
            *series = Series::default();
            if command.can_fork && setup.sharing != Sharing::Nothing {
                // What is forked inherits the limits, and must inherit no input.
                let time = inputs.first().and_then(|first| first.time);
                let forker = job(&Input { time, ..Input::default() });
                *series = forker.map(|job| sandbox.series(&job)).unwrap_or_default();
            }
        }

        let (next, take, series) = (AtomicUsize::new(0), Mutex::new(take), &*series);
        let lane = || loop {
            let index = next.fetch_add(1, Ordering::SeqCst);
            let Some(input) = inputs.get(index) else { return };
            let ran = job(input).and_then(|job| sandbox.run_among(&job, series));
            let output = ran.map(|ran| ran.output(input.kept_bytes));
            let met_limit = matches!(&output, Ok(output) if matches!(output.end, End::Exceeded(_)));
            if take.lock().unwrap_or_else(PoisonError::into_inner)(index, output).is_break() {
                next.fetch_max(inputs.len(), Ordering::SeqCst);
            }
            // Another lane may be about to meet the same limit. Taking a further input now would
            // double the wait, so the other lanes are left to go on.
            if met_limit && index == 0 && *lanes > 1 {
                return;
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..inputs.len().min(*lanes) {
                scope.spawn(lane);
            }
            lane();
        });
    }
}
