//! An item that a departed piece left in the list which the answer is made from.

use crate::diagnose::facts::{At, Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Option<Cause> {
    if !matches!(facts.fault, Fault::Answer) && !facts.is_wrong_and_unfollowed() {
        return None;
    }
    let fills_answer =
        |point: &&TracePoint| point.is_push() && point.in_search && is_given(facts, point);
    facts.timeline.points.iter().filter(fills_answer).find_map(|push| kept(facts, push))
}

/// Whether its list is returned, printed or stored, under any of its names.
fn is_given(facts: &Facts, push: &TracePoint) -> bool {
    let timeline = &facts.timeline;
    let gives = |point: &TracePoint| {
        point.is_return() || point.is_output() || (point.is_push() && point.list != push.list)
    };
    timeline.has(|point| gives(point) && timeline.reads_list(point, &push.list))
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
    let remakes = |point: &TracePoint| point.list == push.list && point.replaces();
    if timeline.first(passages[0]..timeline.all().end, remakes).is_some() {
        return None;
    }
    let piece = facts.owner(at).and_then(|owner| owner.square);
    Some(facts.cause(at, Bearing::Fault, Finding::KeptItem { piece, list: push.name.clone() }))
}
