//! Runs a build that holds many mutants, with one of them on at a time.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::Runner;
use super::built::{self, Built, EntryMode};
use super::wire::Records;
use crate::course::{Case, Exercise};
use crate::model::observation::Recording;
use crate::sandbox::{End, Job, Series};
use crate::support::error::Result;

/// A mutant may end a process that had more mutant runs to run. It is started this often for the rest.
const MOST_STARTS: usize = 3;

pub struct MutantRuns<'a> {
    runner: &'a Runner,
    built: &'a Built,
    exercise: &'a Exercise,
    entry_mode: EntryMode,
    series: Series,
    deadline: Instant,
    has_given_up: AtomicBool,
}

/// How many turns of loops and calls a run may take before it counts as endless.
fn fuel(case: &Case) -> u64 {
    /// For making a board that is far larger than the case needs.
    const TO_SET_UP: u64 = 3000;
    /// How often a solver may go over the whole board for one placement.
    const SWEEPS: u64 = 8;
    /// A puzzle with no board gets as much as this one.
    const SMALLEST_SIDE: u64 = 4;
    let side = u64::from(case.size.unsigned_abs()).max(SMALLEST_SIDE);
    TO_SET_UP + SWEEPS * case.placements() * side * side
}

impl<'a> MutantRuns<'a> {
    pub fn new(
        runner: &'a Runner,
        built: &'a Built,
        exercise: &'a Exercise,
        entry_mode: EntryMode,
        deadline: Instant,
    ) -> Self {
        let (series, has_given_up) = Default::default();
        let mut mutant_runs =
            Self { runner, built, exercise, entry_mode, series, deadline, has_given_up };
        if built.program.can_fork {
            mutant_runs.series = runner.sandbox.series(&mutant_runs.job(&exercise.cases[0], &[]));
        }
        mutant_runs
    }

    /// Whether the clock ended them, so that the same file may get further another time.
    pub fn has_given_up(&self) -> bool {
        self.has_given_up.load(Ordering::Relaxed)
    }

    /// Runs one case with each of these mutants. Those that do not come to their end are left out.
    pub fn run(&self, case: &Case, mutants: &[usize]) -> Result<Vec<(usize, Recording)>> {
        let mut runs = match self.built.program.runs_many_mutants {
            true => self.in_one_process(case, mutants)?,
            false => self.a_process_each(case, mutants)?,
        };
        runs.retain(|(_, run)| run.seen.has_ended());
        Ok(runs)
    }

    fn in_one_process(&self, case: &Case, mutants: &[usize]) -> Result<Vec<(usize, Recording)>> {
        let mut runs = Vec::new();
        for _ in 0..MOST_STARTS {
            runs.extend(self.start(case, &mutants[runs.len()..])?);
        }
        Ok(runs)
    }

    fn a_process_each(&self, case: &Case, mutants: &[usize]) -> Result<Vec<(usize, Recording)>> {
        let lane = |share: &[usize]| -> Result<Vec<_>> {
            share.iter().map(|mutant| self.start(case, &[*mutant])).collect()
        };
        let shares = mutants.chunks(mutants.len().div_ceil(self.runner.lanes.max(1)).max(1));
        std::thread::scope(|scope| {
            let mut runs = Vec::new();
            for lane in Vec::from_iter(shares.map(|share| scope.spawn(move || lane(share)))) {
                let done = lane.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
                runs.extend(done.into_iter().flatten());
            }
            Ok(runs)
        })
    }

    /// Starts the program once, and gives the mutant runs that it came to.
    fn start(&self, case: &Case, mutants: &[usize]) -> Result<Vec<(usize, Recording)>> {
        if mutants.is_empty() {
            return Ok(Vec::new());
        }
        if self.has_given_up() || Instant::now() > self.deadline {
            self.has_given_up.store(true, Ordering::Relaxed);
            return Ok(Vec::new());
        }
        let mut outcome = self.runner.sandbox.run_among(&self.job(case, mutants), &self.series)?;
        let is_out_of_time = matches!(outcome.end, End::Exceeded(own) if own.is_time());
        self.has_given_up.fetch_or(is_out_of_time, Ordering::Relaxed);

        let most_steps = built::most_steps(self.exercise);
        let runs =
            Records::read_runs(&outcome.streams.channel, most_steps, &case.answer, mutants.len());
        let (last, end) = (runs.len() - 1, outcome.end);
        let recording = |(index, run): (usize, Records)| {
            // How the process ended concerns only the mutant run that was under way.
            outcome.end = if index == last { end } else { End::Exited(0) };
            (mutants[index], run.into_recording(&outcome, self.exercise))
        };
        Ok(runs.into_iter().enumerate().map(recording).collect())
    }

    fn job(&self, case: &Case, mutants: &[usize]) -> Job {
        let mut job = built::job(&self.built.program, self.entry_mode, self.exercise, case);
        let numbers = Vec::from_iter(mutants.iter().map(usize::to_string)).join(" ");
        job.env.retain(|(name, _)| name != built::MOST_EVENTS);
        job.env.push((built::MOST_EVENTS.into(), fuel(case).to_string().into()));
        job.env.push(("GRADE_MUTANT".into(), numbers.into()));
        if self.built.program.runs_many_mutants {
            let left = self.deadline.saturating_duration_since(Instant::now());
            (job.policy.cpu_seconds, job.policy.wall) = (left.as_secs() + 1, left);
        }
        job
    }
}
