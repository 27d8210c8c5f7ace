//! Where the news of a first solution is lost, so that the search goes on.

use crate::diagnose::facts::{At, Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::{CallKind, Fate, Role, TracePoint};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let Fault::PastSolution { events } = &facts.fault else { return Vec::new() };
    let timeline = &facts.timeline;
    // The news is lost at the first of these, on its way up.
    let loses = |at: At| {
        let point = timeline.point(at);
        let finding = match point.role {
            Role::Result { kind: CallKind::Recurses, fate: Fate::Dropped } => Finding::Dropped,
            Role::Return { .. } if point.in_search && !timeline.truth(at) => {
                Finding::Returns { constant: point.constant()?.to_owned() }
            }
            _ => return None,
        };
        Some(facts.cause(at, Bearing::Fault, finding))
    };
    let mut causes = Vec::from_iter(events.clone().find_map(loses));

    let Some(result) = timeline.first(events.clone(), TracePoint::comes_back) else {
        return causes;
    };
    let next = timeline.first(result..events.end, |point| {
        point.is_test() && !point.is_of_loop() || point.is_turn()
    });
    match next.filter(|next| timeline.point(*next).is_test()).zip(facts.owner(result)) {
        Some((test, owner)) if timeline.frame(test) == timeline.frame(result) => {
            if let Some(square) = owner.square {
                let finding = Finding::Decides { square, truth: timeline.truth(test) };
                causes.push(facts.cause(test, Bearing::Decision, finding));
            }
        }
        _ if matches!(timeline.point(result).role, Role::Result { fate: Fate::Void, .. }) => {
            causes.push(facts.cause(result, Bearing::Fault, Finding::GoesOnAfterSolution));
        }
        _ => {}
    }
    causes
}
