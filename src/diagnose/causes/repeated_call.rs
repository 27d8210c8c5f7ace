//! A search, or one branch of it, that is run a second time.

use crate::diagnose::facts::{Attempt, Facts, Fault};
use crate::judge::Reason;
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    match &facts.fault {
        Fault::Stray(wrong) if wrong.reason == Reason::Repeated => {}
        Fault::PastSolution { .. } => {}
        _ => return Vec::new(),
    }
    let twice = facts.attempts.iter().find_map(|attempt| calls_twice(facts, attempt));
    twice.into_iter().chain(starts_again(facts)).collect()
}

fn calls_twice(facts: &Facts, attempt: &Attempt) -> Option<Cause> {
    let timeline = &facts.timeline;
    let first = timeline.first(attempt.events.clone(), TracePoint::recurses)?;
    timeline.first(timeline.opened_by(first).end..attempt.events.end, TracePoint::recurses)?;
    Some(facts.cause(first, Bearing::Fault, Finding::CallsTwice { piece: attempt.square? }))
}

fn starts_again(facts: &Facts) -> Option<Cause> {
    let timeline = &facts.timeline;
    let again =
        timeline.last(0..facts.now, TracePoint::starts).filter(|at| facts.owner(*at).is_none())?;
    timeline.first(0..again, TracePoint::recurses)?;
    Some(facts.cause(again, Bearing::Fault, Finding::StartsAgain))
}
