//! An item that a departed piece left in the list which the answer is made from.

use crate::diagnose::facts::{At, Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::closeup::Spot;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    if !matches!(facts.fault, Fault::Answer) {
        return Vec::new();
    }
    let pushes = facts.timeline.each(facts.timeline.all(), |spot| spot.is_push() && spot.in_search);
    Vec::from_iter(pushes.into_iter().find_map(|push| kept(facts, push)))
}

/// The push, if a call was made on top of it, nothing ever takes an item out of its list, and its
/// loop went on to put in another.
fn kept(facts: &Facts, push: At) -> Option<Cause> {
    let (timeline, attempt) = (&facts.timeline, facts.owner(push)?);
    let spot = timeline.spot(push);
    let call = timeline.first(push..attempt.events.end, Spot::recurses)?;
    if timeline.frame(push) != timeline.frame(attempt.events.start)
        || facts.owner(call)?.events != attempt.events
    {
        return None;
    }
    let again =
        timeline.first(attempt.events.end..timeline.all().end, |own| std::ptr::eq(own, spot))?;
    let resets =
        |own: &Spot| own.list == spot.list && (own.is_pop() || own.is_write() || own.is_mark());
    let is_kept = timeline.first(attempt.events.start..again, resets).is_none();
    let finding = Finding::KeptItem { piece: attempt.square?, list: spot.name.clone() };
    is_kept.then(|| facts.cause(push, Bearing::Fault, finding))
}
