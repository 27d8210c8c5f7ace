//! Runs a program on an exercise's cases, several at a time.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use super::built::{self, EntryMode};
use super::wire::Records;
use crate::course::Exercise;
use crate::language::program::{Attempt, Program};
use crate::model::failure::Failure;
use crate::model::observation::{Ending, Observation, Recording};
use crate::sandbox::{Sandbox, Series};

#[derive(Clone, Copy)]
pub struct Cases<'a> {
    pub sandbox: &'a Sandbox,
    pub program: &'a Program,
    pub exercise: &'a Exercise,
    pub entry_mode: EntryMode,
}

impl Cases<'_> {
    /// Runs the headline case, and the others in their order until one meets a limit.
    /// The result is the same however many run at a time.
    pub fn run(&self, lanes: usize) -> Attempt<Vec<Recording>> {
        let Self { sandbox, program, exercise, entry_mode } = *self;
        let count = exercise.cases.len();
        let headline = || built::job(program, entry_mode, exercise, &exercise.cases[0]);
        let series = if program.can_fork && count > 1 {
            sandbox.series(&headline())
        } else {
            Series::default()
        };
        let (next, last) = (AtomicUsize::new(0), AtomicUsize::new(count));
        let done = Mutex::new(Vec::new());
        let lane = || {
            loop {
                let index = next.fetch_add(1, Ordering::SeqCst);
                if index >= last.load(Ordering::SeqCst) {
                    break;
                }
                let run = self.run_one(index, &series);
                let stopped = !matches!(&run, Ok(Ok(run)) if !run.seen.ending.is_stopped());
                // After a limit on the headline case, the small boards may still explain it.
                if stopped && (index > 0 || !matches!(run, Ok(Ok(_)))) {
                    last.fetch_min(index + 1, Ordering::SeqCst);
                }
                done.lock().unwrap_or_else(PoisonError::into_inner).push((index, run));
                // Another lane may be about to meet the same limit. Taking a further case now
                // would double the wait.
                if stopped && lanes > 1 {
                    break;
                }
            }
        };
        std::thread::scope(|scope| {
            (1..lanes.min(count)).for_each(|_| drop(scope.spawn(lane)));
            lane();
        });

        let mut done = done.into_inner().unwrap_or_else(PoisonError::into_inner);
        done.sort_by_key(|(index, _)| *index);
        let mut seen: Vec<Recording> = Vec::new();
        let timed_out =
            |run: &Recording| matches!(run.seen.ending, Ending::Stopped(stop) if stop.is_timeout());
        for (_, run) in done.into_iter().take(last.into_inner()) {
            match run? {
                // A second time-out says nothing new.
                Ok(run) if timed_out(&run) && seen.iter().any(timed_out) => break,
                Ok(run) => seen.push(run),
                Err(failure) => return Ok(Err(failure)),
            }
        }
        seen.resize(count, Observation::new(Vec::new(), Ending::Skipped).into());
        Ok(Ok(seen))
    }

    /// Runs one case in a fresh process.
    pub fn run_one(&self, index: usize, series: &Series) -> Attempt<Recording> {
        let Self { sandbox, program, exercise, entry_mode } = *self;
        let case = &exercise.cases[index];
        let outcome =
            sandbox.run_among(&built::job(program, entry_mode, exercise, case), series)?;
        let mut records =
            Records::read(&outcome.streams.channel, built::most_steps(exercise), &case.answer);
        // A syntax error is the same for every input. From another case it could only be a
        // learner's imitation, made to show a hidden input.
        Ok(match records.syntax_error.take().filter(|_| index == 0) {
            Some(complaint) => Err(Failure::Rejected(vec![complaint])),
            None => Ok(records.into_recording(&outcome, exercise)),
        })
    }
}
