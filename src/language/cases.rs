//! Runs a program on an exercise's cases, several at a time.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use super::problem::{self, Failure};
use super::program::Program;
use super::rust;
use crate::course::Exercise;
use crate::language::source::{Language, Source};
use crate::model::observation::{Ending, Observation};
use crate::model::report::Problem;
use crate::sandbox::Sandbox;
use crate::support::error::Result;
use crate::support::text;

/// One observation for each case, or why the file could not be run.
pub type Runs = std::result::Result<Vec<Observation>, Failure>;

#[derive(Clone, Copy)]
pub struct Cases<'a> {
    pub sandbox: &'a Sandbox,
    pub program: &'a Program,
    pub exercise: &'a Exercise,
    pub source: &'a Source,
}

impl Cases<'_> {
    /// Runs the headline case, and the others in their order until one meets a limit.
    /// The result is the same however many run at a time.
    pub fn run(&self, lanes: usize) -> Result<Runs> {
        let count = self.exercise.cases.len();
        let (next, last) = (AtomicUsize::new(0), AtomicUsize::new(count));
        let done = Mutex::new(Vec::new());
        let lane = || {
            loop {
                let index = next.fetch_add(1, Ordering::SeqCst);
                if index >= last.load(Ordering::SeqCst) {
                    break;
                }
                let run = self.run_one(index);
                let stopped =
                    !matches!(&run, Ok(Ok(seen)) if !matches!(seen.ending, Ending::Stopped(_)));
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
        let mut seen: Vec<Observation> = Vec::new();
        let timed_out =
            |seen: &Observation| matches!(seen.ending, Ending::Stopped(stop) if stop.is_timeout());
        for (_, run) in done.into_iter().take(last.into_inner()) {
            match run? {
                // A second time-out says nothing new.
                Ok(run) if timed_out(&run) && seen.iter().any(timed_out) => break,
                Ok(run) => seen.push(run),
                Err(problem) => return Ok(Err(problem.into())),
            }
        }
        seen.resize(count, Observation::new(Vec::new(), Ending::Skipped));
        Ok(Ok(seen))
    }

    pub fn run_one(&self, index: usize) -> Result<std::result::Result<Observation, Problem>> {
        let Self { sandbox, program, exercise, source } = *self;
        let case = &exercise.cases[index];
        let (outcome, records) = program.run(sandbox, exercise, case)?;
        // A syntax error is the same for every input. From another case it could only be a
        // learner's imitation, made to show a hidden input.
        if let Some((line, column, message)) = records.syntax_error.as_ref().filter(|_| index == 0)
        {
            let excerpt = problem::underlined(source, *line, *column, *column);
            return Ok(Err(Problem {
                message: text::clip(&text::one_line(message), 300),
                line: excerpt.as_ref().map(|excerpt| excerpt.line),
                excerpts: excerpt.into_iter().collect(),
                ..Problem::default()
            }));
        }
        let mut seen = records.observe(&outcome, exercise);
        if let (Ending::Crashed(crash), Language::Rust) = (&mut seen.ending, source.language) {
            rust::recursion::locate(crash, &source.text);
        }
        Ok(Ok(seen))
    }
}
