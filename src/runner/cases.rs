//! Runs a program on an exercise's cases.

use std::ops::ControlFlow;

use super::wire::{Records, Room};
use super::{values, verdict};
use crate::course::{Case, Exercise, StepMode};
use crate::exec::{
    Attempt, Executor, Input, Output, Program, Settings, Setup, Sharing, Stdin, head, with_line_end,
};
use crate::language::Language;
use crate::model::custom_run::Printed;
use crate::model::failure::Failure;
use crate::model::observation::{Ending, Observation, Recording};
use crate::model::trace::Event;
use crate::support::error::{Error, Result};
use crate::support::text;

/// An answer is read whole if it is at most this much longer than twice the expected one.
const SPARE_BYTES: usize = 1 << 20;

/// How a submission is started.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub entry_mode: EntryMode,
    /// What it is given on standard input before each case's input, and after it.
    pub around_input: [&'static str; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryMode {
    /// Its entry is called with the case's arguments.
    Function,
    /// It runs from the top, with the input on standard input.
    Program,
}

impl From<EntryMode> for Start {
    fn from(entry_mode: EntryMode) -> Self {
        Self { entry_mode, around_input: ["", ""] }
    }
}

#[derive(Clone)]
pub struct Runner<'a> {
    pub(super) executor: &'a dyn Executor,
    pub(super) language: &'static Language,
    pub program: &'a Program,
    pub exercise: &'a Exercise,
    pub start: Start,
    settings: Settings,
    /// How many times the exercise's limit on time a run gets.
    patience: u64,
}

impl<'a> Runner<'a> {
    pub fn new(
        (executor, language): (&'a dyn Executor, &'static Language),
        program: &'a Program,
        exercise: &'a Exercise,
        start: Start,
    ) -> Self {
        Self { executor, language, program, exercise, start, settings: Vec::new(), patience: 1 }
    }

    /// For another build of the same file.
    pub fn of(&self, program: &'a Program) -> Self {
        Self { program, ..self.clone() }
    }

    /// For one that records much. That work is not the file's, and on
    /// a slow machine it would decide how much of a run is seen, so the time is doubled.
    pub fn recording(&self, program: &'a Program) -> Self {
        Self { program, patience: 2, ..self.clone() }
    }

    /// The same, on other cases.
    pub fn on(&self, exercise: &'a Exercise) -> Self {
        Self { exercise, ..self.clone() }
    }

    /// The same, with the harness told one thing more.
    pub fn with(&self, name: &'static str, value: impl ToString) -> Self {
        let mut told = self.clone();
        told.settings.push((name, value.to_string()));
        told
    }

    /// The same, with other text round the input.
    pub fn around_input(&self, around_input: [&'static str; 2]) -> Self {
        Self { start: Start { around_input, ..self.start }, ..self.clone() }
    }

    /// Runs the headline case, and the others in their order until one meets a limit.
    /// The result is the same however many run at a time.
    #[tracing::instrument(level = "debug", skip_all)]
    pub fn all_cases(&self) -> Attempt<Vec<Recording>> {
        let cases = &self.exercise.cases;
        let inputs = Vec::from_iter(cases.iter().map(|case| self.input(case)));
        let (exercise, mut done, mut count) = (self.exercise, Vec::new(), cases.len());
        let executor = self.executor;
        let mut take = |index: usize, output: Result<Output>| {
            let run = output.and_then(|output| read(executor, exercise, index, &output));
            // After a limit on the headline case, the small boards may still explain it.
            let goes_on = matches!(&run, Ok(Ok(run)) if is_headline(exercise, index) || !run.seen.ending.is_stopped());
            done.push((index, run));
            if goes_on {
                return ControlFlow::Continue(());
            }
            count = count.min(index + 1);
            ControlFlow::Break(())
        };
        let sharing = if cases.len() > 1 { Sharing::Start } else { Sharing::Nothing };
        self.program.executable.run_each(&self.setup(sharing), &inputs, &mut take);

        done.sort_by_key(|(index, _)| *index);
        let mut recordings: Vec<Recording> = Vec::new();
        let timed_out = |run: &Recording| run.seen.ending.has_timed_out();
        for (_, run) in done.into_iter().take(count) {
            match run? {
                // A second time-out says nothing new.
                Ok(run) if timed_out(&run) && recordings.iter().any(timed_out) => break,
                Ok(run) => recordings.push(run),
                Err(failure) => return Ok(Err(failure)),
            }
        }
        recordings.resize(cases.len(), Observation::new(Vec::new(), Ending::Skipped).into());
        Ok(Ok(recordings))
    }

    /// Runs the case at `index`, once more or for the first time.
    pub fn case(&self, index: usize) -> Attempt<Recording> {
        let output =
            self.output(&self.setup(Sharing::Nothing), self.input(&self.exercise.cases[index]))?;
        read(self.executor, self.exercise, index, &output)
    }

    /// Runs any case, and gives its answer however long that is.
    pub fn whole(&self, case: &Case) -> Result<Recording> {
        let output = self.output(&self.setup(Sharing::Start), self.input(case))?;
        Ok(records(self.exercise, case, &output).into_recording(&output, output.end, self.exercise))
    }

    /// Runs any case, and gives what it printed and what it wrote as errors, for a person to read.
    pub fn aloud(&self, case: &Case) -> Result<(Recording, [Printed; 2])> {
        // What waits in a buffer would be lost in a crash or a time-out.
        let output =
            self.output(&self.with("GRADE_FLUSH", 1).setup(Sharing::Nothing), self.input(case))?;
        let records = records(self.exercise, case, &output);
        let printed = [&output.stdout, &output.stderr].map(|stream| Printed {
            text: text::visible(
                &text::from_bytes(head(stream, Printed::MOST_BYTES)).replace("\r\n", "\n"),
            ),
            is_cut: stream.len() > Printed::MOST_BYTES,
        });
        Ok((records.into_recording(&output, output.end, self.exercise), printed))
    }

    pub(super) fn output(&self, setup: &Setup, input: Input) -> Result<Output> {
        let mut result = Err(Error::host("the program was not run"));
        self.program.executable.run_each(setup, &[input], &mut |_, output| {
            result = output;
            ControlFlow::Break(())
        });
        result
    }

    pub(super) fn setup(&self, sharing: Sharing) -> Setup {
        let mut settings = vec![
            ("GRADE_STEPS", most_steps(self.exercise).to_string()),
            ("GRADE_EVENTS", Event::MOST.to_string()),
            ("GRADE_STACK_MIB", self.exercise.limits.stack_mib.to_string()),
        ];
        if let (Some(function), EntryMode::Function) =
            (&self.program.build.function, self.start.entry_mode)
        {
            settings.push(("GRADE_FUNCTION", function.clone()));
        }
        settings.extend(self.settings.iter().cloned());
        if self.exercise.letters.contains(&true) || !self.exercise.is_recorded {
            settings.push(("GRADE_LETTERS", 1.to_string()));
        }
        let mut limits = self.exercise.limits_in(self.language.name);
        limits.cpu_seconds *= self.patience;
        Setup { settings, limits, sharing }
    }

    /// Of the case, only the input goes in.
    pub(super) fn input(&self, case: &Case) -> Input {
        let [before, after] = self.start.around_input;
        let stdin = match case.streamed() {
            Some(file) if file.input.is_long() => Stdin::File(file.input.clone()),
            _ if self.exercise.has_args => Stdin::default(),
            _ => Stdin::Bytes([before, &with_line_end(case.input.clone()), after].concat().into()),
        };
        Input {
            settings: vec![("GRADE_ARGS", values::write(&case.args))],
            stdin,
            time: None,
            kept_bytes: room_for(self.exercise, case).most.max(Printed::MOST_BYTES),
        }
    }
}

pub(super) fn room_for(exercise: &Exercise, case: &Case) -> Room {
    let expected = case.answer_bytes();
    let most = if exercise.is_recorded && verdict::is_literal(exercise, case) {
        SPARE_BYTES + 2 * expected
    } else {
        usize::try_from(exercise.limits.output_mib << 20).unwrap_or(usize::MAX)
    };
    Room { expected, most }
}

/// How many steps, and how many probes, the harness may record.
pub(super) fn most_steps(exercise: &Exercise) -> usize {
    if exercise.mode == StepMode::Off { 0 } else { exercise.limits.steps }
}

fn is_headline(exercise: &Exercise, index: usize) -> bool {
    index == 0 && !exercise.cases[index].hidden
}

fn records(exercise: &Exercise, case: &Case, output: &Output) -> Records {
    Records::read(&output.channel, most_steps(exercise), room_for(exercise, case))
}

fn read(
    executor: &dyn Executor,
    exercise: &Exercise,
    index: usize,
    output: &Output,
) -> Attempt<Recording> {
    let case = &exercise.cases[index];
    let mut records = records(exercise, case, output);
    // A syntax error is the same for every input. From another case it could only be a
    // learner's imitation, made to show a hidden input.
    if let Some(complaint) = records.syntax_error.take()
        && is_headline(exercise, index)
    {
        return Ok(Err(Failure::Rejected(vec![complaint])));
    }
    let mut run = records.into_recording(output, output.end, exercise);
    run.seen.ruling = verdict::ruling(executor, exercise, case, &run, &output.stdout)?;
    verdict::abridge(case, &mut run);
    Ok(Ok(run))
}
