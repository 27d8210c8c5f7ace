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
use crate::model::observation::StepSource;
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
    /// The search places first and checks afterwards.
    pub makes_tries: bool,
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
            before_crash: if is_whole_crash { timeline.all().last() } else { None },
            timeline,
            traps: &trace.traps,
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

    /// Whether the answer is wrong, in a run whose steps could not be read.
    pub fn is_wrong_and_unfollowed(&self) -> bool {
        self.judgement.step_source == StepSource::Unfollowed
            && self.judged.seen.answer().is_some()
            && !self.judged.answer_is_right()
    }

    /// A finding at the code of an event, with the numbers that were read there.
    pub fn cause(&self, at: At, bearing: Bearing, finding: Finding) -> Cause {
        let cause = Cause::new(finding, bearing, &self.timeline.point(at).shown);
        Cause { values: self.timeline.operands(at), ..cause }
    }

    /// A root cause at each trap whose code ran, and of which there is a finding.
    pub fn sprung_traps(&self, finding: impl Fn(&TrapSite, At) -> Option<Finding>) -> Vec<Cause> {
        let cause = |site: &TrapSite| {
            Some(Cause::new(finding(site, self.sprung(site)?)?, Bearing::Root, &site.at))
        };
        self.traps.iter().filter_map(cause).collect()
    }

    /// The first event in the code that springs a trap.
    fn sprung(&self, site: &TrapSite) -> Option<At> {
        let trigger = &site.trigger;
        self.timeline.first(self.timeline.all(), |point| {
            trigger.start <= point.span.start && point.span.end <= trigger.end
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
