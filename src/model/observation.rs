//! What was seen when a solver ran on one case.

use std::collections::HashMap;
use std::time::Duration;

use serde::Deserialize;

use super::answer::Answer;
use super::breach::Breach;
use super::cause::Cause;
use super::coverage::Coverage;
use super::failure::Advice;
use super::probe::{Probe, Snapshot};
use super::remark::Remark;
use super::repair::Repairs;
use super::rules_cache::RulesCache;
use super::ruling::Ruling;
use super::steps::{Counts, Move, Square, Step};
use super::trace::{Events, Trace};
use super::warning::Warning;

/// More than the steps of a replay are read from.
const MOST_KEPT_PROBES: usize = 20_000;

/// What the runner brings back from one case, before anything is read into it.
#[derive(Clone, Debug, Default)]
pub struct Recording {
    /// With the steps that the file reported itself, if any.
    pub seen: Observation,
    pub probes: Vec<Probe>,
    /// The probes stopped recording before the run was over.
    pub probes_cut: bool,
    /// The standard output, or as many of its last lines as an answer could need.
    pub output: String,
    /// How many items the function gave, if it gave a list.
    pub items: Option<usize>,
    /// What the lesson's function returned. It gives no other answer.
    pub found: Option<bool>,
    /// Empty, except in a detailed trace.
    pub events: Events,
    pub coverage: Option<Coverage>,
    pub snapshots: Vec<Snapshot>,
}

impl Recording {
    /// Whether any of a search was recorded.
    pub fn has_searched(&self) -> bool {
        !self.probes.is_empty() || !self.seen.steps.is_empty()
    }

    /// What was seen, with the steps that were read from its probes.
    pub fn with_steps(&self, steps: Vec<Step>) -> Observation {
        let first_probes = self.probes[..self.probes.len().min(MOST_KEPT_PROBES)].to_vec();
        Observation { steps, first_probes, cut_short: self.probes_cut, ..self.seen.clone() }
    }

    /// Whether this run goes the way that an earlier one did, for as far as both were recorded.
    pub fn repeats(&self, earlier: &Observation) -> bool {
        let by_moment = |step: &Step| (step.moment, step.what);
        let calls = HashMap::<_, _>::from_iter(self.seen.steps.iter().map(by_moment));
        let is_made_again =
            |step: &Step| calls.get(&step.moment).is_none_or(|what| *what == step.what);
        self.probes.iter().zip(&earlier.first_probes).all(|(now, before)| now == before)
            && earlier.steps.iter().all(is_made_again)
    }

    /// Python finds only as it starts that the edits broke the file, and then runs the plain one.
    pub fn has_lost_edits(&self) -> bool {
        self.probes_cut && self.probes.is_empty()
    }

    pub fn has_threads(&self) -> bool {
        self.probes.windows(2).any(|pair| pair[0].thread != pair[1].thread)
    }
}

impl From<Observation> for Recording {
    fn from(seen: Observation) -> Self {
        Self { seen, ..Self::default() }
    }
}

/// All of a submission's cases, in the exercise's order.
#[derive(Clone, Debug, Default)]
pub struct Observations {
    pub cases: Vec<Observation>,
    pub step_source: StepSource,
    pub oddity: Option<Oddity>,
    /// More than one thread of some run passed a probe.
    pub has_threads: bool,
    pub trace: Option<Trace>,
    pub warnings: Vec<Warning>,
    pub repairs: Repairs,
    /// A further build ran out of time, and may get further on another run.
    pub met_the_clock: bool,
    /// The place of [`Oddity::Unset`].
    pub unset: Option<Cause>,
    pub breach: Option<Breach>,
}

impl Observations {
    pub fn new(cases: Vec<Observation>, step_source: StepSource, oddity: Option<Oddity>) -> Self {
        Self { cases, step_source, oddity, ..Self::default() }
    }

    pub fn set_effort(&mut self, effort: Effort) {
        self.cases.iter_mut().for_each(|seen| seen.effort = effort);
    }

    pub fn drop_steps(&mut self, why: StepSource) {
        self.step_source = why;
        self.cases.iter_mut().for_each(|seen| seen.steps.clear());
    }

    /// With the place of a value that the code never gave, if one is found and none was before.
    pub fn with_unset(self, place: Option<Cause>) -> Self {
        let unset = self.unset.or(place);
        let oddity = if unset.is_some() { Some(Oddity::Unset) } else { self.oddity };
        Self { unset, oddity, ..self }
    }
}

/// Where the steps come from, or why there are none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StepSource {
    /// The file reported them.
    Calls,
    /// They were read from probes. Removals are then implied, and never a fault.
    Probes,
    /// The file answers, and no steps were read.
    Unfollowed,
    /// The file does too little to be searching.
    Idle,
    /// There are no steps, and nothing more was looked into.
    #[default]
    Nothing,
}

impl StepSource {
    pub fn is_read(self) -> bool {
        matches!(self, Self::Calls | Self::Probes)
    }
}

/// What the cut showed of the way in which a case was answered. The later says more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// The steps speak for themselves.
    #[default]
    Untested,
    NoSearch,
    Search,
    /// A search that does more than the expected one.
    Excess,
}

/// Something outside the steps that bears on the mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oddity {
    /// The file does the same whatever its input.
    FixedInput,
    /// The call on this line, by which the search would go deeper, is never made.
    NeverDeeper(u32),
    /// The answers stay the same when the search on this line is cut.
    Dummy(u32),
    /// The cut does not compile, so the search is taken to be real.
    Uncut,
    /// The function gives a list of as many items as it was to count.
    ReturnsSolutions,
    /// The program prints as many solutions as it was to count.
    PrintsSolutions,
    /// The file runs, and the copy of it that was to show its search does not.
    GraderFault,
    /// A result depends on a value that the code never gave.
    Unset,
}

#[derive(Clone, Debug, Default)]
pub struct Observation {
    pub steps: Vec<Step>,
    /// Which of a piece's two numbers it reported as letters.
    pub letters: [bool; 2],
    /// The first of the probes that the steps were read from.
    pub first_probes: Vec<Probe>,
    /// The search went on after the last of the steps.
    pub cut_short: bool,
    /// The calls that were made, where the steps have been put in another order.
    pub reported: Option<Counts>,
    pub effort: Effort,
    /// Its n is fixed, and its search is right once this case's n stands in that place.
    pub searches_given_n: bool,
    pub ending: Ending,
    pub form: Form,
    /// The end of what the program printed.
    pub printed: String,
    pub passed_over: Vec<Remark>,
    /// The exit status with which it came to its end. The ending is as it would be with 0.
    pub status: i32,
    /// How long it ran.
    pub time: Duration,
    /// What was made of its answer, where that need not be the expected one itself.
    pub ruling: Ruling,
    /// All else that they have said of it.
    pub rules_cache: RulesCache,
}

impl Observation {
    pub fn new(steps: Vec<Step>, ending: Ending) -> Self {
        Self { steps, ending, form: Form::Function, ..Self::default() }
    }

    /// Whether the answer is the expected one, or another that the rules take.
    pub fn is_right(&self, expected: &Answer) -> bool {
        self.ruling.accepts.unwrap_or(self.answer() == Some(expected))
    }

    /// Whether the steps end where the search did.
    pub fn is_whole(&self) -> bool {
        (self.answer().is_some() || self.ending == Ending::Left(0)) && !self.cut_short
    }

    /// Whether it came to its end, if only as a program that prints nothing.
    pub fn has_ended(&self) -> bool {
        self.answer().is_some() || (self.form == Form::Program && self.ending == Ending::Left(0))
    }

    /// Whether it is a program that came to its end, and printed nothing.
    pub fn is_silent(&self) -> bool {
        self.form == Form::Program
            && match &self.ending {
                Ending::Answered(Answer::Text(_)) => self.printed.is_empty(),
                ending => *ending == Ending::Left(0),
            }
    }

    pub fn answer(&self) -> Option<&Answer> {
        match &self.ending {
            Ending::Answered(answer) => Some(answer),
            _ => None,
        }
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.steps.iter().map(|step| step.what)
    }

    pub fn placements(&self) -> impl Iterator<Item = Square> {
        self.moves().filter(|what| what.is_placement()).map(|what| what.square)
    }

    /// Whether a piece goes down after one has been taken back.
    pub fn turns_back(&self) -> bool {
        self.moves().skip_while(|what| what.is_placement()).any(|what| what.is_placement())
    }

    pub fn crash(&self) -> Option<&Crash> {
        match &self.ending {
            Ending::Crashed(crash) => Some(crash),
            _ => None,
        }
    }

    pub fn crashed_by(&self, kind: CrashKind) -> bool {
        self.crash().is_some_and(|crash| crash.kind == kind)
    }
}

/// How the learner's file was called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    Function,
    Program,
    /// It ended before the harness began.
    #[default]
    Unstarted,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    Answered(Answer),
    /// It exited, with this status, before it gave an answer.
    Left(i32),
    Crashed(Crash),
    Stopped(Stop),
    #[default]
    Skipped,
}

impl Ending {
    /// Whether the run would get another distance if it were made again. Reports leave out its
    /// counts and its output, so that they are the same every time.
    pub fn came_by_chance(&self) -> bool {
        match self {
            Self::Stopped(stop) => *stop != Stop::Steps,
            Self::Crashed(crash) => crash.kind == CrashKind::Recursion,
            _ => false,
        }
    }

    pub fn is_stopped(&self) -> bool {
        matches!(self, Self::Stopped(_))
    }

    pub fn has_timed_out(&self) -> bool {
        matches!(self, Self::Stopped(stop) if stop.is_timeout())
    }

    /// A busy host can run a file into the limit on the clock, or on threads.
    pub fn may_be_the_hosts_doing(&self) -> bool {
        matches!(self, Self::Stopped(Stop::Wall | Stop::Threads))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    pub kind: CrashKind,
    pub message: String,
    /// The learner's lines, outermost call first.
    pub lines: Vec<u32>,
    /// The index that was out of bounds, and the list's length.
    pub bounds: Option<(i32, i32)>,
    pub advice: Option<Advice>,
}

impl Crash {
    pub fn of(kind: CrashKind) -> Self {
        Self { kind, message: String::new(), lines: Vec::new(), bounds: None, advice: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CrashKind {
    Underflow,
    Index,
    Recursion,
    Other,
}

/// The limit that ended a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Cpu,
    Wall,
    Memory,
    Output,
    Threads,
    Steps,
}

impl Stop {
    pub fn is_timeout(self) -> bool {
        matches!(self, Self::Cpu | Self::Wall)
    }
}
