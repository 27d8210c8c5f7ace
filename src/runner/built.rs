//! A built submission, and starting it on one case.

use std::time::Duration;

use super::values;
use crate::course::{Case, Exercise, StepMode};
use crate::language::Language;
use crate::language::program::{Program, WALL_FACTOR};
use crate::model::trace::Event;
use crate::sandbox::{self, Job, Policy, Role};

/// The variable that says how many events a detailed trace records, or how many turns a mutant run may take.
pub const MOST_EVENTS: &str = "GRADE_EVENTS";

#[derive(Debug)]
pub struct Built {
    pub program: Program,
    pub language: &'static dyn Language,
}

impl Built {
    /// Doubles the time for a case, in a build that records much. That work is not the file's, and
    /// on a slow machine it would decide how much of a run is seen.
    pub fn allow_for_recording(&mut self, exercise: &Exercise) {
        let spare = &mut self.program.overhead.cpu_seconds;
        *spare = exercise.limits.cpu_seconds.max(*spare);
    }

    /// Has each run end once it has recorded so many events.
    pub fn limit_events(&mut self, most: usize) {
        self.program.set(MOST_EVENTS, most.to_string());
    }
}

/// How a submission is started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryMode {
    /// Its entry is called with the case's arguments.
    Function,
    /// It runs from the top, with the input on standard input.
    Program,
}

/// How many steps, and how many probes, the harness may record.
pub fn most_steps(exercise: &Exercise) -> usize {
    if exercise.mode == StepMode::Off { 0 } else { exercise.limits.steps }
}

/// The job for one case. Of the case, only the input goes in.
pub fn job(program: &Program, entry_mode: EntryMode, exercise: &Exercise, case: &Case) -> Job {
    let (limits, overhead) = (exercise.limits, program.overhead);
    let cpu_seconds = limits.cpu_seconds + overhead.cpu_seconds;
    let mut env = vec![
        ("GRADE_STEPS".into(), most_steps(exercise).to_string().into()),
        (MOST_EVENTS.into(), Event::MOST.to_string().into()),
    ];
    // A later setting takes the place of an earlier one.
    env.extend(program.env.iter().cloned());
    env.push(("GRADE_ARGS".into(), values::write(&case.args).into()));
    let function = program.function.as_ref().filter(|_| entry_mode == EntryMode::Function);
    env.extend(function.map(|name| ("GRADE_FUNCTION".into(), name.into())));

    let folder = program.folder.path().to_owned();
    let mut readable = sandbox::system_paths(Role::Program);
    readable.extend(program.readable.iter().chain([&folder]).cloned());
    let newline = if case.input.ends_with('\n') { "" } else { "\n" };
    let [before, after] = program.config.around_input;
    let input = format!("{before}{}{newline}{after}", case.input);
    let stdin = if exercise.has_args { String::new() } else { input };
    Job {
        program: program.command.clone(),
        args: program.args.clone(),
        env,
        stdin: stdin.into_bytes(),
        policy: Policy {
            role: Role::Program,
            readable,
            writable: Vec::new(),
            cpu_seconds,
            wall: Duration::from_secs(limits.cpu_seconds * WALL_FACTOR + overhead.cpu_seconds),
            memory_bytes: (limits.memory_mib + overhead.memory_mib) << 20,
            output_bytes: limits.output_mib << 20,
            threads: limits.threads + overhead.threads,
        },
        folder,
    }
}
