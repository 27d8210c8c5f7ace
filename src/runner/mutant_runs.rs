//! Runs a build that holds many mutants, with one or two of them on at a time.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::time::Instant;

use super::cases::{Runner, most_steps, room_for};
use super::verdict;
use super::wire::Records;
use crate::course::Case;
use crate::exec::{End, Input, Output, Sharing, with_line_end};
use crate::model::answer::Answer;
use crate::model::observation::Recording;
use crate::model::ruling::Ruling;
use crate::support::error::Result;

/// Of what a mutant prints, the end is kept: so many times the expected answer, and so many bytes more.
const LONGER_PRINTED: usize = 4;
const SPARE_PRINTED: usize = 4000;

/// The runs of one case, each with its mutant's number.
type Runs = Vec<(usize, Recording)>;

pub struct MutantRuns<'a> {
    runner: Runner<'a>,
    deadline: Instant,
    /// The clock ended them, so that the same file may get further another time.
    pub has_given_up: bool,
}

/// The file as it is.
pub const NO_MUTANT: usize = 0;

/// The turns of loops and calls that any right file may need for the case.
fn least_fuel(case: &Case) -> u64 {
    /// For making a board that is far larger than the case needs.
    const TO_SET_UP: u64 = 3000;
    /// How often a solver may go over the whole board for one placement.
    const SWEEPS: u64 = 8;
    /// A puzzle with no board gets as much as this one.
    const SMALLEST_SIDE: u64 = 4;
    /// For each character of the input and of the answer, where no placements are known.
    const FOR_A_CHARACTER: u64 = 50;
    let characters =
        if case.placements() == 0 { case.input_bytes() + case.answer_bytes() } else { 0 };
    let side = u64::from(case.size.unsigned_abs()).max(SMALLEST_SIDE);
    TO_SET_UP + SWEEPS * case.placements() * side * side + FOR_A_CHARACTER * characters as u64
}

impl<'a> MutantRuns<'a> {
    pub fn new(runner: Runner<'a>, deadline: Instant) -> Self {
        Self { runner, deadline, has_given_up: false }
    }

    /// How many turns of loops and calls a run may take before it counts as endless. With no steps to
    /// go by, that is several times what the file itself takes, if it ends.
    pub fn fuel(&mut self, case: &Case) -> Result<u64> {
        const SEVERAL: u64 = 8;
        /// A file that needs more than so many times the least is taken to be endless itself.
        const MOST_TIMES: u64 = 512;
        let least = least_fuel(case);
        if case.counts.is_some() {
            return Ok(least);
        }
        let mut enough = least;
        while enough <= MOST_TIMES * least {
            if !self.run(case, enough, &[NO_MUTANT])?.is_empty() {
                return Ok(SEVERAL * enough);
            }
            enough *= SEVERAL;
        }
        Ok(SEVERAL * least)
    }

    /// The placements that take about as long as a run with this fuel.
    pub fn work(&self, case: &Case, fuel: u64) -> u64 {
        /// How much of their fuel the runs have for the time of one placement.
        const COMPILED: u64 = 100_000;
        const INTERPRETED: u64 = 5000;
        let rate = if self.runner.language.is_compiled { COMPILED } else { INTERPRETED };
        if case.counts.is_some() { case.placements() } else { fuel / rate }
    }

    /// The case's run with each of these mutants. Those that do not come to their end are left out.
    #[tracing::instrument(level = "debug", name = "mutants", skip_all, fields(count = mutants.len()))]
    pub fn run(&mut self, case: &Case, fuel: u64, mutants: &[usize]) -> Result<Runs> {
        let most_in_a_start =
            if self.runner.program.build.runs_many_mutants { usize::MAX } else { 1 };
        let mut runs = Runs::new();
        // A mutant may end a start that had more of them to run.
        while !self.has_given_up && runs.len() < mutants.len() {
            let groups = Vec::from_iter(mutants[runs.len()..].chunks(most_in_a_start));
            self.start(case, fuel, &groups, &mut runs)?;
        }
        runs.retain(|(_, run)| run.seen.has_ended());
        if !verdict::is_literal(self.runner.exercise, case) {
            self.rule(case, &mut runs);
        }
        Ok(runs)
    }

    /// Many mutants print the same, and a validator may be slow, so each output is ruled on once.
    fn rule(&mut self, case: &Case, runs: &mut Runs) {
        let (Runner { executor, exercise, .. }, mut known) = (&self.runner, HashMap::new());
        for (_, run) in runs {
            let ruling =
                known.entry(run.seen.answer().map(Answer::to_string)).or_insert_with(|| {
                    let is_late = exercise.validator.is_some() && Instant::now() > self.deadline;
                    self.has_given_up |= is_late;
                    let printed = with_line_end(run.output.clone());
                    let ruling = (!is_late).then(|| {
                        verdict::ruling(*executor, exercise, case, run, printed.as_bytes())
                    });
                    // A validator need not expect what a mutant prints.
                    ruling
                        .and_then(Result::ok)
                        .unwrap_or(Ruling { accepts: Some(false), ..Ruling::default() })
                });
            run.seen.ruling = ruling.clone();
            verdict::abridge(case, run);
        }
    }

    /// Starts the program once for each group of mutants, and adds the runs that it came to.
    fn start(
        &mut self,
        case: &Case,
        fuel: u64,
        groups: &[&[usize]],
        runs: &mut Runs,
    ) -> Result<()> {
        self.has_given_up |= Instant::now() > self.deadline;
        if self.has_given_up {
            return Ok(());
        }
        let inputs = Vec::from_iter(groups.iter().map(|group| self.input(case, fuel, group)));
        let (exercise, mut error) = (self.runner.exercise, None);
        let room = room_for(exercise, case);
        let mut take = |index: usize, output: Result<Output>| {
            let Ok(output) = output.map_err(|cause| error = Some(cause)) else {
                return ControlFlow::Break(());
            };
            let (group, steps) = (groups[index], most_steps(exercise));
            let all = Records::read_runs(&output.channel, steps, room, group.len());
            let last = all.len() - 1;
            for (at, records) in all.into_iter().enumerate() {
                // How the start ended concerns only the mutant that was under way.
                let end = if at == last { output.end } else { End::Exited(0) };
                runs.push((group[at], records.into_recording(&output, end, exercise)));
            }
            let is_late = index + 1 < groups.len() && Instant::now() > self.deadline;
            self.has_given_up |= output.end.is_timeout() || is_late;
            if self.has_given_up { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let setup = self.runner.setup(Sharing::Process);
        self.runner.program.executable.run_each(&setup, &inputs, &mut take);
        error.map_or(Ok(()), Err)
    }

    fn input(&self, case: &Case, fuel: u64, mutants: &[usize]) -> Input {
        let mut input = self.runner.input(case);
        let numbers = Vec::from_iter(mutants.iter().map(usize::to_string)).join(" ");
        input.settings.extend([("GRADE_EVENTS", fuel.to_string()), ("GRADE_MUTANT", numbers)]);
        let printed = SPARE_PRINTED + LONGER_PRINTED * case.answer_bytes();
        input.settings.push(("GRADE_PRINTED", printed.to_string()));
        if self.runner.program.build.runs_many_mutants {
            input.time = Some(self.deadline.saturating_duration_since(Instant::now()));
        }
        input
    }
}
