//! A submission that is ready to run, and running it on one case.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use tempfile::TempDir;

use super::wire::Records;
use crate::course::{Case, Exercise, StepMode};
use crate::sandbox::{self, Job, Outcome, Policy, Role, Sandbox};
use crate::support::error::Result;

/// Time is judged on the CPU. The clock gets this many times as long, so that a busy host
/// fails no one.
pub const WALL_FACTOR: u64 = 3;

#[derive(Debug)]
pub struct Program {
    /// Removed when the program is dropped.
    pub folder: TempDir,
    pub command: PathBuf,
    pub args: Vec<OsString>,
    pub env: Vec<(OsString, OsString)>,
    /// Besides its folder and the system's libraries.
    pub readable: Vec<PathBuf>,
}

impl Program {
    /// Runs one case in a fresh process. Of the case, only the input goes in.
    pub(super) fn run(
        &self,
        sandbox: &Sandbox,
        exercise: &Exercise,
        case: &Case,
    ) -> Result<(Outcome, Records)> {
        let limits = exercise.limits;
        let mut env = self.env.clone();
        // With no steps allowed, the harness records none.
        let steps = if exercise.mode == StepMode::Off { 0 } else { limits.steps };
        env.push(("GRADE_STEPS".into(), steps.to_string().into()));
        env.extend(case.input.parse::<i64>().map(|n| ("GRADE_INPUT".into(), n.to_string().into())));
        let folder = self.folder.path().to_owned();
        let newline = if case.input.ends_with('\n') { "" } else { "\n" };
        let outcome = sandbox.run(&Job {
            program: self.command.clone(),
            args: self.args.clone(),
            env,
            stdin: format!("{}{newline}", case.input).into_bytes(),
            policy: Policy {
                role: Role::Program,
                readable: [
                    sandbox::system_paths(Role::Program),
                    self.readable.clone(),
                    vec![folder.clone()],
                ]
                .concat(),
                writable: Vec::new(),
                cpu_seconds: limits.cpu_seconds,
                wall: Duration::from_secs(limits.cpu_seconds * WALL_FACTOR),
                memory_bytes: limits.memory_mib << 20,
                output_bytes: limits.output_mib << 20,
                threads: limits.threads,
            },
            folder,
        })?;
        let records = Records::read(&outcome.streams.channel, steps);
        Ok((outcome, records))
    }
}
