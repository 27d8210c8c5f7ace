//! A detailed trace, read as a search. All here was recorded, or follows from what was.

mod attempts;
mod choices;
mod exits;
mod fault;
mod marks;
mod notice;
mod rows;
mod suspicion;
mod timeline;

use std::collections::HashMap;

pub use attempts::Attempt;
pub use fault::{Fault, Taken};
pub use suspicion::Suspicion;
pub use timeline::{At, Timeline};

use crate::course::StepMode;
use crate::judge::{JudgedCase, Judgement};
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::observation::Observations;
use crate::model::repair::{Genre, Mutant, Repairs};
use crate::model::trace::{Trace, TracePoint};
use crate::model::trap::{Trap, TrapSite};
use crate::model::warning::Warning;
use crate::puzzle::Rules;

pub struct Facts<'a> {
    pub judgement: &'a Judgement<'a>,
    /// The case that the trace is of.
    pub judged: &'a JudgedCase<'a>,
    pub rules: &'a dyn Rules,
    pub timeline: Timeline<'a>,
    pub traps: &'a [TrapSite],
    pub warnings: &'a [Warning],
    pub repairs: &'a Repairs,
    pub attempts: Vec<Attempt>,
    /// The search places first and checks afterwards.
    pub makes_tries: bool,
    /// By scope.
    attempt_of: HashMap<usize, usize>,
    pub fault: Fault,
    /// The first event after the wrong step, or else the end.
    pub now: At,
}

impl<'a> Facts<'a> {
    pub fn new(judgement: &'a Judgement<'a>, seen: &'a Observations, trace: &'a Trace) -> Self {
        let timeline = Timeline::new(trace);
        let mut facts = Self {
            judgement,
            judged: &judgement.cases[trace.case],
            rules: &*judgement.cases[trace.case].rules,
            now: timeline.all().end,
            timeline,
            traps: &trace.traps,
            warnings: &seen.warnings,
            repairs: &seen.repairs,
            attempts: Vec::new(),
            makes_tries: makes_tries(judgement),
            attempt_of: HashMap::new(),
            fault: Fault::Unknown,
        };
        facts.find_attempts();
        if facts.is_by_rows() {
            facts.find_squares();
        } else {
            facts.find_choices();
        }
        facts.find_fault();
        facts
    }

    /// How many pieces a solution has, or 0 if that is not known.
    pub fn size(&self) -> usize {
        let case = self.judged.case;
        if self.is_by_rows() {
            case.size.max(0) as usize
        } else {
            case.solution_length.unwrap_or(0)
        }
    }

    /// Whether a piece is its depth and a choice from 0 up to the size. Otherwise it means whatever
    /// the rules say.
    pub fn is_by_rows(&self) -> bool {
        self.judgement.mode != StepMode::Legal
    }

    /// A cause at the code of an event, with the numbers that were read there.
    pub fn cause(&self, at: At, kind: CauseKind, key: &'static str) -> Cause {
        Cause {
            values: self.timeline.operands(at),
            ..Cause::new(kind, key, &self.timeline.point(at).shown)
        }
    }

    /// The traps that are `wanted` and whose code ran, each with the first event in that.
    pub fn sprung(&self, wanted: fn(&Trap) -> bool) -> impl Iterator<Item = (&'a TrapSite, At)> {
        self.traps.iter().filter(move |site| wanted(&site.trap)).filter_map(|site| {
            let is_within = |point: &TracePoint| {
                site.trigger.start <= point.span.start && point.span.end <= site.trigger.end
            };
            Some((site, self.timeline.first(self.timeline.all(), is_within)?))
        })
    }

    /// The edits of this genre that mend the file, or that were seen to help.
    pub fn helped(&self, genre: Genre) -> impl Iterator<Item = &'a Mutant> {
        self.repairs
            .best()
            .iter()
            .chain(&self.repairs.helped)
            .filter(move |edit| edit.genre == genre)
    }

    /// The trace points in the code that the best repair edits, and those round that on its line.
    pub fn repaired(&self) -> impl Iterator<Item = &'a TracePoint> {
        self.timeline.points.iter().filter(|point| {
            let touches =
                |edit: &Mutant| point.shown.covers(&edit.at) || edit.at.covers(&point.shown);
            self.repairs.best().iter().any(touches)
        })
    }
}

fn makes_tries(judgement: &Judgement) -> bool {
    /// Any search may make tries under `legal`. One with fewer than this share only has dead ends.
    const ONE_IN: usize = 4;
    let (mut tries, mut placements) = (0, 0);
    for judged in &judgement.cases {
        let end = judged.walk.deviation.as_ref().map_or(usize::MAX, |wrong| wrong.step);
        tries += judged.walk.tries.len();
        placements += judged.search.placements_before(end);
    }
    judgement.style.tries && (judgement.mode != StepMode::Legal || tries * ONE_IN > placements)
}
