//! An item that a departed piece left in the list which the answer is made from.

use crate::diagnose::facts::{At, Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::observation::StepSource;
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let is_unread = facts.judgement.step_source == StepSource::Unfollowed
        && facts.judged.seen.answer().is_some()
        && !facts.judged.answer_is_right();
    if !matches!(facts.fault, Fault::Answer) && !is_unread {
        return Vec::new();
    }
    let mut pushes = facts
        .timeline
        .points
        .iter()
        .filter(|point| point.is_push() && point.in_search && is_given(facts, point));
    Vec::from_iter(pushes.find_map(|push| kept(facts, push)))
}

/// Whether its list is returned, printed or stored, under any of its names.
fn is_given(facts: &Facts, push: &TracePoint) -> bool {
    let timeline = &facts.timeline;
    let gives = |point: &TracePoint| {
        point.is_return() || point.is_output() || (point.is_push() && point.list != push.list)
    };
    let mut names = timeline.points.iter().filter(|other| other.list == push.list);
    names.any(|other| timeline.has(|point| gives(point) && point.reads(&other.name)))
}

/// A push on top of which the search went deeper, and that runs again no deeper than it was, with
/// nothing taken out of the list in between.
fn kept(facts: &Facts, push: &TracePoint) -> Option<Cause> {
    let timeline = &facts.timeline;
    let depth =
        |at: At| timeline.round(at).filter(|scope| timeline.opener(*scope).recurses()).count();
    let goes_deeper = |at: At| {
        timeline
            .first(at..timeline.all().end, |point| point.recurses() || point.is_return())
            .is_some_and(|next| timeline.point(next).recurses())
    };
    let resets = |point: &TracePoint| {
        point.list == push.list && (point.is_pop() || point.is_write() || point.is_mark())
    };
    let passages = timeline.passages(push);
    let is_kept = |pair: &&[At]| {
        depth(pair[1]) <= depth(pair[0])
            && goes_deeper(pair[0])
            && timeline.first(pair[0]..pair[1], resets).is_none()
    };
    let at = passages.windows(2).find(is_kept)?[0];
    // A list that is made anew for each piece is that piece's own.
    if timeline
        .first(passages[0]..timeline.all().end, |point| point.list == push.list && point.replaces())
        .is_some()
    {
        return None;
    }
    let piece = facts.owner(at).and_then(|owner| owner.square);
    Some(facts.cause(at, Bearing::Fault, Finding::KeptItem { piece, list: push.name.clone() }))
}
