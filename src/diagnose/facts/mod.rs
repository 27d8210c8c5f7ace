//! A detailed trace, read as a search. All here was recorded, or follows from what was.

mod attempts;
mod choices;
mod fault;
mod marks;
mod notice;
mod rows;
mod scans;
mod sources;
mod suspicion;
mod timeline;

use std::collections::HashMap;

pub use attempts::Attempt;
pub use fault::{Fault, Refused, Taken};
pub use rows::Misread;
pub use scans::Scan;
pub use suspicion::Suspicion;
pub use timeline::{At, Timeline};

use crate::course::StepMode;
use crate::judge::{JudgedCase, Judgement};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::Trace;
use crate::model::trap::TrapSite;
use crate::puzzle::Rules;

pub struct Facts<'a> {
    pub judgement: &'a Judgement<'a>,
    /// The case that the trace is of.
    pub judged: &'a JudgedCase<'a>,
    pub rules: &'a dyn Rules,
    pub timeline: Timeline<'a>,
    pub traps: &'a [TrapSite],
    pub attempts: Vec<Attempt>,
    /// By scope.
    attempt_of: HashMap<usize, usize>,
    pub fault: Fault,
    /// The first event after the wrong step, or else the end.
    pub now: At,
    /// The last event, if the trace was recorded up to a crash.
    pub before_crash: Option<At>,
}

impl<'a> Facts<'a> {
    pub fn new(judgement: &'a Judgement<'a>, trace: &'a Trace) -> Self {
        let timeline = Timeline::new(trace);
        let is_whole_crash = trace.has_crashed && !timeline.is_cut;
        let mut facts = Self {
            judgement,
            judged: &judgement.cases[trace.case],
            rules: &*judgement.cases[trace.case].rules,
            now: timeline.all().end,
            before_crash: timeline.all().last().filter(|_| is_whole_crash),
            timeline,
            traps: &trace.traps,
            attempts: Vec::new(),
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

    /// Whether the search places first and checks afterwards.
    pub fn makes_tries(&self) -> bool {
        /// Any search may make tries under `legal`. One with fewer than this share only has dead ends.
        const ONE_IN: usize = 4;
        let (mut tries, mut placements) = (0, 0);
        for judged in &self.judgement.cases {
            let end = judged.walk.deviation.as_ref().map_or(usize::MAX, |wrong| wrong.step);
            tries += judged.walk.tries.len();
            placements += judged.search.placements_before(end);
        }
        self.judgement.style.tries && (self.is_by_rows() || tries * ONE_IN > placements)
    }

    /// A finding at the code of an event, with the numbers that were read there.
    pub fn cause(&self, at: At, bearing: Bearing, finding: Finding) -> Cause {
        let cause = Cause::new(finding, bearing, &self.timeline.point(at).shown);
        Cause { values: self.timeline.operands(at), ..cause }
    }

    /// The first event in the code that springs a trap.
    pub fn sprung(&self, site: &TrapSite) -> Option<At> {
        let trigger = &site.trigger;
        self.timeline.first(self.timeline.all(), |point| {
            trigger.start <= point.span.start && point.span.end <= trigger.end
        })
    }
}
