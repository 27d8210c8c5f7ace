//! The last change to the list of pieces, where a test that reads that list refused a safe square.

use crate::diagnose::facts::{At, Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};

pub fn detect(facts: &Facts) -> Option<Cause> {
    let Fault::Refused(refused) = &facts.fault else { return None };
    let (timeline, attempt) = (&facts.timeline, &facts.attempts[refused.attempt]);
    let is_to_whole = |at: &At| {
        let point = timeline.point(*at);
        let is_of_pushed = timeline.has(|push| push.is_push() && push.list == point.list);
        (point.changes_list() || point.is_write())
            && is_of_pushed
            && facts.is_checked(point, attempt, refused.test)
    };
    let changes = Vec::from_iter((0..attempt.events.start).filter(is_to_whole));

    // With one piece in the list, every way of taking one out is right.
    let first_undo = changes.iter().copied().find(|at| facts.undoes(*at));
    let last = *changes.last()?;
    let owner = facts.owner(last)?;
    if first_undo == Some(last) && owner.depth > 0 && owner.holder == attempt.holder {
        let finding = Finding::FirstUndo { piece: owner.square?, square: refused.square };
        return Some(facts.cause(last, Bearing::Decision, finding));
    }
    let push = changes.into_iter().rfind(|at| timeline.point(*at).is_push())?;
    Some(facts.made_so(push, facts.owner(push)?.square?, Bearing::Background))
}
